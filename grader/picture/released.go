package picture

import "hanoikit/puzzle"

// OfTowers pictures a legal state of Hanoi. A mark that names no disk is dropped.
func OfTowers(t puzzle.Towers, mark int, caption string) Picture {
	p := Picture{Pegs: t[:], Caption: caption}
	return p.marking(mark, p.disks())
}

// OfRow is OfTowers for a row of Hanoing.
func OfRow(r puzzle.Row, mark int, caption string) Picture {
	return Picture{Squares: string(r), Caption: caption}.marking(mark, len(r))
}

// OfRings is OfTowers for the Chinese rings.
func OfRings(r puzzle.Rings, mark int, caption string) Picture {
	return Picture{Rings: string(r), Caption: caption}.marking(mark, len(r))
}

func (p Picture) marking(mark, pieces int) Picture {
	if mark >= 1 && mark <= pieces {
		p.Mark = mark
	}
	return p
}
