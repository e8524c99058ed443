package store

const BestKept = bestKept
