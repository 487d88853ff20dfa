package guest

import "hanoikit/grader/wire"

// UnbuiltMark starts the panic of a method that did not compile. Its full name follows.
const UnbuiltMark = "hanoikit: unbuilt "

// Steps follows an exercise's name, as "stack.*", to name the Method that takes steps:
// calls of any of the exercise's methods, on one Solution until a step asks for a new one.
const Steps = ".*"

// Methods maps a name such as "hanoi.Solve" to a function that returns that
// method of a new Solution.
type Methods map[string]func() Method

// A Method reads its arguments, calls the student's code, and appends the results to buf.
type Method func(args *wire.Decoder, buf []byte) []byte

// A Step is one call in a sequence.
type Step struct {
	Fresh bool // whether it is made on a new Solution
	Task  string
	Args  []byte
}

// Encode returns the step as the arguments of the Steps method.
func (s Step) Encode() []byte {
	return append(wire.AppendString(wire.AppendBool(nil, s.Fresh), s.Task), s.Args...)
}

// DecodeStep undoes Encode.
func DecodeStep(data []byte) Step {
	var d wire.Decoder
	d.Reset(data)
	s := Step{Fresh: d.Uint() != 0, Task: d.Text()}
	s.Args = data[min(len(s.Encode()), len(data)):]
	return s
}

// Add adds an exercise's methods, each alone and all as Steps. fresh returns a new
// Solution, and tasks return its methods. Its type is the student's, and a type
// parameter would have this compiled again for every submission.
func Add(methods Methods, exercise string, fresh func() any, tasks map[string]func(solution any) Method) {
	for task, bind := range tasks {
		methods[exercise+"."+task] = func() Method { return bind(fresh()) }
	}
	methods[exercise+Steps] = func() Method {
		solution := fresh()
		return func(args *wire.Decoder, buf []byte) []byte {
			if args.Uint() != 0 {
				solution = fresh()
			}
			task := args.Text()
			if tasks[task] == nil {
				panic(UnbuiltMark + exercise + "." + task)
			}
			return tasks[task](solution)(args, buf)
		}
	}
}
