// Package native is the launcher of the native sandbox.
//
// It acts in init, and imports next to nothing, so that it runs before the rest of the program
// is initialised. That takes 15 ms, and a submission may need fifty guests.
package native

// Flag is the first argument of a program that is started as this launcher. The limit on memory
// follows, then the guest's path, then the guest's three arguments.
const Flag = "hanoikit-native"
