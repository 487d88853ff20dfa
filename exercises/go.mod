module hanoikit/exercises

go 1.25.0
