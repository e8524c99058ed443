package store

const BestKept = bestKept

var ErrEdited = errEdited
