package mapfile

import (
	"regexp"
	"slices"
	"strings"
)

// role is what an object is to a game. Neither editor has a standard for it, so it
// is told from the words that designers use.
type role uint8

const (
	other role = iota
	player
	start // the player's, unless another object says so outright
	enemy
	door
	exit
	patrol
)

var (
	roles = map[string]role{
		"player": player, "hero": player,
		"enemy": enemy, "enemies": enemy, "guard": enemy, "ghost": enemy, "monster": enemy, "mob": enemy,
		"door": door, "gate": door,
		"exit": exit, "goal": exit,
		"patrol": patrol,
	}
	startWords = strings.Fields("start spawn spawnpoint")
	idleWords  = strings.Fields("point position line path route layer object tile is ge")
	wallWords  = strings.Fields("wall collide collision collider collidable solid obstacle blocked impassable")
	// A word is a run of capitals, or of small letters with or without a capital first.
	wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
)

// words returns the telling words of a name such as "EnemySpawns_2", in small
// letters and in the singular.
func words(name string) (telling []string) {
	for _, word := range wordPattern.FindAllString(name, 8) {
		word = strings.ToLower(word)
		singular := strings.TrimSuffix(word, "s")
		switch {
		case slices.Contains(idleWords, word), slices.Contains(idleWords, singular):
		case roles[word] != other:
			telling = append(telling, word)
		default:
			telling = append(telling, singular)
		}
	}
	return telling
}

func meansWall(name string) bool {
	w := words(name)
	return len(w) == 1 && slices.Contains(wallWords, w[0])
}

// roleOf returns an object's role, and the word that gave it. A class is a kind of
// its last word, as IronDoor is. A name or a layer must say nothing else, since
// "talk to guard" is no guard.
func roleOf(o Object) (role, string) {
	found := other
	for i, name := range []string{o.Class, o.Name, o.Layer} {
		all := words(name)
		w := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return slices.Contains(startWords, word) })
		if i == 0 && len(w) > 1 {
			w = w[len(w)-1:]
		}
		switch {
		case len(w) == 1 && roles[w[0]] != other:
			return roles[w[0]], w[0]
		case len(w) == 0 && len(all) > 0 && i < 2:
			found = start
		}
	}
	return found, ""
}

// isPatrolLine tells a line that is only walked, such as "east patrol" or "guard
// path" or any on the layer of enemies, from an enemy that is drawn as its line.
func isPatrolLine(o Object, seeming role) bool {
	own, _ := roleOf(Object{Class: o.Class, Name: o.Name})
	text := strings.ToLower(o.Class + " " + o.Name)
	return strings.Contains(text, "patrol") ||
		seeming == enemy && (own != enemy || strings.Contains(text, "path") || strings.Contains(text, "route"))
}
