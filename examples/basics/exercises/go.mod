// This file keeps the stubs, whose tests start red, out of ./...
module basics/exercises

go 1.25.0
