package grader

import (
	"context"
	"errors"
	"time"

	"hanoikit/grader/guest"
	"hanoikit/grader/host"
	"hanoikit/grader/internal/policy"
	"hanoikit/grader/picture"
	"hanoikit/grader/plain"
	"hanoikit/grader/result"
)

// A Reply is what a program did with some calls, which nobody has judged.
type Reply struct {
	Calls    []string // as they were understood
	Answers  []string // to those that gave one
	Prints   string
	Pictures []picture.Picture // of the last call
	// Outcome is a pass if every call was answered, and otherwise says why not.
	Outcome result.Check
}

// Call makes calls such as "Push(1); Pop()" on a new Solution of an exercise, under the limits of a check.
func Call(ctx context.Context, program *Program, exercise Exercise, limits Limits, calls string) (reply Reply, err error) {
	steps, err := parseSteps(exercise.Interface, calls)
	if err != nil || len(steps) == 0 {
		return reply, errors.Join(err, errors.New("write the arguments as the examples in the stubs do"))
	}
	last, checks := steps[len(steps)-1], exercise.Checks
	check := Check{ID: exercise.Name + "/" + last.Task + "/by-hand", Trial: Sequence{}}
	exercise.Checks = []Check{check}
	s := New([]Exercise{exercise}, Options{Limits: limits}).Begin(program)
	defer s.Close()

	var encoded [][]byte
	for i, step := range steps {
		method, _ := exercise.Interface.MethodByName(step.Task)
		step.Fresh = i == 0
		encoded, reply.Calls = append(encoded, step.Encode()), append(reply.Calls, spellCall(method, step.Args))
	}
	tried := s.tryAfresh(ctx, check, func(ask Ask) *Fault {
		return ask(encoded, func(i int, answer []byte) *Fault {
			method, _ := exercise.Interface.MethodByName(steps[i].Task)
			_, results := Signature(method)
			reply.Answers = append(reply.Answers, spell(answer, results))
			return nil
		})
	}, policy.Plan{Limits: s.grader.limits}.Full())
	reply.Prints, reply.Outcome = plain.Text(tried.prints), s.report(check, tried)
	if tried.fault == nil {
		reply.Pictures = draw(exercise, checks, last, tried.answer)
	}
	return reply, nil
}

func draw(exercise Exercise, checks []Check, step guest.Step, answer []byte) []picture.Picture {
	defer func() { _ = recover() }() // an input that no check would give may have no picture
	method, _ := exercise.Interface.MethodByName(step.Task)
	parameters, results := Signature(method)
	args, _ := Decode(step.Args, parameters) // we encoded them
	if values, err := Decode(answer, results); err == nil && exercise.Draw != nil {
		return exercise.Draw(args, values)
	}
	for _, check := range checks {
		if trial, ok := check.Trial.(interface {
			draw([]byte) []picture.Picture
		}); ok && check.Task() == step.Task && trial.draw(step.Args) != nil {
			return trial.draw(step.Args)
		}
	}
	return nil
}

// Screen tries a check once, with so much CPU time for each call, and explains nothing. It
// returns the kind of any failure, and how many calls came before. It is for sifting many programs.
func (g *Grader) Screen(ctx context.Context, program *Program, check Check, call time.Duration) (failure Kind, answered int) {
	exam, err := g.prepared[check.ID].exam()
	launcher, fault := program.Alone(ctx, check.Exercise())
	if err != nil || fault != nil {
		return Ours, 0
	}
	limits := policy.Plan{Limits: g.limits, Large: check.Large()}.Full().Limits
	limits.Call = min(limits.Call, call)
	running, err := launcher.Start(ctx, host.Muted, limits)
	if err != nil {
		return StartUp, 0
	}
	defer running.Stop()
	tried := g.Begin(program).examine(running, check, exam, limits)
	if tried.fault == nil {
		return "", tried.answered
	}
	return tried.fault.Kind, tried.answered
}
