// This file keeps the sample submissions, one of which does not compile, out of ./...
module hanoikit/examples

go 1.25.0
