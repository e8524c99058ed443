package route

// PrepareWithin is Prepare with another limit on the work of contraction.
var PrepareWithin = prepare
