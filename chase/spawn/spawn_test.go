package spawn_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/grid/mapfile"
)

const yard = `<map orientation="orthogonal" width="5" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><tile id="0" type="brick"/></tileset>
<layer name="walls" width="5" height="2"><data encoding="csv">0,1,0,0,0,0,1,0,0,0</data></layer>
<objectgroup name="cast">
<object id="1" type="player" x="4" y="4"/>
<object id="2" name="tank" type="enemy" x="20" y="4"><properties>
<property name="costs" value="brick=4"/><property name="breaks" value="true"/></properties></object>
<object id="3" name="sentry" type="guard" x="20" y="12"><properties>
<property name="patrol" value="2,1 4,1"/><property name="cone" value="90"/></properties></object>
</objectgroup></map>`

func Example() {
	level, err := mapfile.Parse(yard)
	if err != nil {
		log.Fatal(err)
	}
	team, err := spawn.Team(context.Background(), level, enemy.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := team.Step(level.Player, level.Enemies); err != nil {
		log.Fatal(err)
	}
	brick, _ := team.Blocker(0)
	fmt.Printf("The tank shoots at %v. The guard sees as %+v.", brick, team.Guards().Status(1).Eye)
	// Output: The tank shoots at 1,0. The guard sees as {At:3,1 Radius:8 Cone:90 Facing:right}.
}

func TestAFaultNamesItsObject(t *testing.T) {
	for _, c := range [][3]string{
		{"2,1 4,1", "2,1 1,1", `line 8: object 3 "sentry" at 2,1: its patrol goes through the wall at 1,1`},
		{`"90"`, `"wide"`, `object 3 "sentry": its cone should be a whole number`},
		{`"cone" value="90"`, `"kind" value="slime"`, `object 3 "sentry" at 2,1: "slime" is no kind of enemy`},
		{"brick=4", "brick", `object 2 "tank" at 2,0: its costs: "brick" is not NAME=N`},
	} {
		level, err := mapfile.Parse(strings.Replace(yard, c[0], c[1], 1))
		if err == nil {
			_, err = spawn.Team(t.Context(), level, enemy.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}
