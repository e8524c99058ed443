package main

func Example() {
	main()
	// Output:
	// The door opens at tick 12
	// Caught at tick 19
	// ###########
	// #...P..E..#
	// #.#####.###
	// #.......###
	// ###########
}
