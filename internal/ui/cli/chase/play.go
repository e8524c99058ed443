package chase

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/grid/mapfile"
	playchase "github.com/petak/petak/internal/app/play/chase"
	"github.com/petak/petak/internal/app/play/chase/sketch"
	"github.com/petak/petak/internal/ui/cli/playverb"
	"github.com/petak/petak/internal/ui/cli/verb"
	"github.com/petak/petak/internal/ui/tui"
	tuichase "github.com/petak/petak/internal/ui/tui/chase"
)

// playOptions are the flags of play.
type playOptions struct {
	playchase.Options
	maps mapFlags
	pace time.Duration
}

func playVerb() *cobra.Command {
	var o playOptions
	cmd := playverb.New(verb.Spec{
		Use:   "play [MAP]",
		Short: "Play in the terminal",
		Long: "Eat every pellet without being caught: in real time on the full screen, and\nturn by turn with --pace 0 or at the prompt. In a stealth level, get to the\nexit without being seen.\n\n" +
			kindsHelp + "\n\n" + mapHelp + "\n" + mazeHelp,
		Example: "petak chase play\npetak chase play manor --enemy pack --pace 0\npetak chase play --continue",
		Args:    cobra.MaximumNArgs(1),
	}, tuichase.Kind, o.start)
	o.maps.add(cmd)
	flags := cmd.Flags()
	flags.Var(&listFlag[enemy.Kind]{&o.Enemies, "KIND,...", enemy.ParseKinds}, "enemy", "the kind of each enemy; the last serves the rest (default: the maze's own)")
	flags.BoolVar(&o.Solid, "solid", false, "no two enemies end a turn on one cell or swap places")
	flags.DurationVar(&o.pace, "pace", playchase.DefaultPace*time.Millisecond, "the time that a turn takes; 0 waits for each step")
	verb.ChoiceFlag(cmd, &o.Rules, "rules", []string{playchase.Arcade, playchase.Pursuit, playchase.Stealth},
		"three lives against slower enemies, one against enemies as fast as you, or reaching the exit unseen")
	flags.Lookup("seed").Hidden = true
	return cmd
}

func (o *playOptions) start(env *verb.Env, table *tui.Table, args []string) (err error) {
	o.Wrap = o.maps.wrap
	if o.pace != 0 && o.pace < time.Millisecond {
		return verb.Usagef("--pace takes a time such as 140ms, or 0")
	}
	if !table.Plain() {
		o.Pace = int(o.pace.Milliseconds())
	}
	if len(args) == 0 {
		return table.Start(o.Options)
	}
	file := args[0]
	if _, ok := o.maps.builtIn(env, file); ok {
		o.Maze = file
		return table.Start(o.Options)
	}
	if o.File, err = playverb.ReadFile(env, file); errors.Is(err, fs.ErrNotExist) {
		return verb.At(file, 0, fmt.Errorf("there is no such file. %s", strings.TrimSuffix(mazeHelp, ".")))
	} else if err != nil {
		return err
	}
	if o.File, err = o.maps.settle(env, file, o.File); err != nil {
		return verb.At(file, 0, err)
	}
	if file != verb.Stdin {
		o.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	}
	read, _ := sketch.Read(o.File, o.Name, mapfile.Options{}) // a fault comes up again at the start
	for _, note := range read.LeftOut {
		env.Notef("%s%s", heading(file), table.Word(note))
	}
	return verb.At(file, 0, table.Start(o.Options))
}
