package petak

import (
	"github.com/petak/petak/chase"
	"github.com/petak/petak/chase/capture"
	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	chasereview "github.com/petak/petak/chase/review"
	"github.com/petak/petak/chase/spawn"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/chess/endgame"
	"github.com/petak/petak/chess/engine"
	"github.com/petak/petak/chess/mailbox"
	"github.com/petak/petak/chess/mate"
	"github.com/petak/petak/chess/minimax"
	"github.com/petak/petak/chess/opening"
	"github.com/petak/petak/chess/pgn"
	chessreview "github.com/petak/petak/chess/review"
	"github.com/petak/petak/chess/svg"
	"github.com/petak/petak/chess/syzygy"
	"github.com/petak/petak/chess/uci"
	"github.com/petak/petak/grid"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/grid/route"
	"github.com/petak/petak/grid/sight"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
	"github.com/petak/petak/mahjong/hint"
	"github.com/petak/petak/mahjong/inspect"
	"github.com/petak/petak/mahjong/layoutfile"
	mahjongreview "github.com/petak/petak/mahjong/review"
	"github.com/petak/petak/mahjong/solver"
)

// functions has every function of the libraries, for TestNothingPanics.
var functions = []any{
	chase.Maze, chase.Mazes, chase.NewGame, chase.NewMaze, chase.ParseGame, chase.ReadGame,
	capture.Fewest, capture.From, capture.Size, capture.Solve, capture.Worst,
	enemy.Kinds, enemy.Lineup, enemy.NewOpponent, enemy.NewPlayer, enemy.NewTable, enemy.NewTeam, enemy.ParseKind,
	enemy.ParseKinds, enemy.ParsePlayerKind, enemy.Territory,
	chasereview.Game,
	guard.NewRounds, guard.NewTeam, spawn.Exits, spawn.Lineup, spawn.Team, sight.Clear, sight.NewView,
	chess.Attacks, chess.Between, chess.BishopAttacks, chess.KingAttacks, chess.KnightAttacks, chess.Line, chess.NewGame,
	chess.NewGameFrom, chess.NewPiece, chess.NewSquare, chess.ParseEPD, chess.ParseFEN, chess.ParseFEN960, chess.ParseSetup,
	chess.ParseSquare, chess.PawnAttacks, chess.RookAttacks, chess.Start, chess.Start960,
	engine.MateIn, engine.NewSearcher, engine.ParseSteps, engine.ReadNetwork, engine.Solve,
	mailbox.CellOf, mailbox.New, minimax.MateIn,
	mate.Solve,
	opening.At, opening.Key, opening.NamedLines, opening.Of, opening.ReadBook,
	pgn.Blocks, pgn.FromGame, pgn.Games, pgn.Load, pgn.MaterialTarget, pgn.PositionTarget, pgn.Parse, pgn.Read, pgn.Save, pgn.Scan, pgn.Write,
	chessreview.Chances, chessreview.Game, chessreview.Moves,
	uci.Connect, uci.Serve, uci.Start,
	svg.Sprite,
	endgame.Chain, endgame.Check, endgame.DefaultFolder, endgame.MaterialOf, endgame.Moves, endgame.Open, endgame.ParseMaterial,
	endgame.Probe, syzygy.Open, syzygy.OpenFS,
	grid.New, grid.ParseCell, grid.ParseDirection,
	mapfile.Parse, mapfile.Read, mapfile.ReadFile, mapfile.Scenarios,
	route.NewField, route.NewFieldFor, route.NewFootprint, route.Prepare, route.NewSearcher, route.Algorithms,
	mahjong.IsMatrixRow, mahjong.LayoutNamed, mahjong.LayoutNames, mahjong.Layouts, mahjong.NewGame, mahjong.NewLayout,
	mahjong.ParseGame, mahjong.ParsePosition, mahjong.ParseTile, mahjong.ReadGame, mahjong.ReadMatrix, mahjong.Shuffle,
	mahjong.Turtle,
	deal.Bands, deal.Clearable, deal.Daily, deal.New, deal.NewPuzzle, deal.ParseBand, deal.Rate, deal.Reshuffle,
	hint.Advise, hint.Wins,
	inspect.Layout,
	layoutfile.Formats, layoutfile.Read, layoutfile.Write,
	mahjongreview.Game, mahjongreview.LosingStep,
	solver.Prove, solver.Solve, solver.TracePairings,
}
