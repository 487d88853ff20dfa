package grader

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"sync"
	"time"

	"hanoikit/grader/internal/policy"
	"hanoikit/grader/result"
	"hanoikit/grader/wire"
)

// Options configure a Grader.
type Options struct {
	Limits Limits
	// Oracle and Model, if set, answer for inputs drawn from Seed. Otherwise the public
	// inputs are used, with the answers recorded for them.
	Oracle Oracle
	Model  Model
	Seed   int64
	// Budget, if set, is the time by the clock that a submission's time-outs
	// should fit into, for a service that gives 0 to a run that takes too long.
	Budget time.Duration
	// Public makes an Oracle answer for the public inputs, so as to record them.
	Public bool
	// Busy, if set, has room for a token for each processor, and holds one for each that is in
	// use, the caller's among them. The others take over checks of a slow submission.
	Busy chan struct{}
}

// A Grader runs checks. It is safe for concurrent use, and prepares the inputs
// and answers of each check once for all submissions.
type Grader struct {
	Exercises []Exercise

	limits   policy.Limits
	budget   time.Duration
	busy     chan struct{}
	prepared map[string]prepared
}

type prepared struct {
	Setting
	inSteps bool
	exam    func() (Exam, error)
}

// tasks returns the methods that the check may call.
func (p prepared) tasks() []string {
	tasks := []string{p.Method.Name}
	for i := 0; p.inSteps && i < p.Interface.NumMethod(); i++ {
		tasks = append(tasks, p.Interface.Method(i).Name)
	}
	return tasks
}

// New returns a grader of exercises.
func New(exercises []Exercise, options Options) *Grader {
	g := &Grader{Exercises: exercises, limits: policy.Limits(options.Limits), budget: options.Budget, busy: options.Busy, prepared: map[string]prepared{}}
	for _, exercise := range exercises {
		wire.Register(exercise.Errors)
		model := options.Model
		if model == nil {
			model = recordedModel(exercise.Digests)
		}
		for _, check := range exercise.Checks {
			setting := options.setting(exercise, check, model)
			stepper, maySteps := check.Trial.(Stepper)
			g.prepared[check.ID] = prepared{setting, maySteps && stepper.InSteps(setting), sync.OnceValues(func() (Exam, error) { return prepare(check, setting) })}
		}
	}
	return g
}

func (o Options) setting(exercise Exercise, check Check, model Model) Setting {
	method, _ := exercise.Interface.MethodByName(check.Task())
	return Setting{Method: method, Interface: exercise.Interface, Rand: o.rand(check), Key: o.key(exercise, check),
		model: func(task string, args []byte) ([]byte, error) { return model(exercise.Name+"."+task, args) }}
}

// prepare turns a panic into an error, so that a slip in one check stops no other.
func prepare(check Check, setting Setting) (exam Exam, err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("%v", reason)
		}
	}()
	return check.Trial.Prepare(setting)
}

// Prepare works out every check's inputs now, and not when they are first needed.
func (g *Grader) Prepare() {
	for _, check := range Checks(g.Exercises) {
		_, _ = g.prepared[check.ID].exam() // the check's own run reports any error
	}
}

func (o Options) rand(check Check) *rand.Rand {
	if o.Oracle == nil && o.Model == nil || o.Public {
		return Fixed("public " + check.ID)
	}
	return Fixed(fmt.Sprintf("seed %d %s", o.Seed, check.ID))
}

func (o Options) key(exercise Exercise, check Check) func(args []byte) Key {
	method := check.Method()
	if o.Oracle == nil {
		return func(args []byte) Key { return recordedKey(exercise.Digests, method, args) }
	}
	return func(args []byte) Key {
		return func(count uint64) bool { return o.Oracle(method, args) == count }
	}
}

// Fixed returns a source of random numbers that depends on its name alone, for
// inputs that are varied but the same under every seed.
func Fixed(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), 1883))
}

// Checks returns every check of the exercises, in order.
func Checks(exercises []Exercise) []Check {
	var checks []Check
	for _, exercise := range exercises {
		checks = append(checks, exercise.Checks...)
	}
	return checks
}

// Grade runs every check on a program.
func (g *Grader) Grade(ctx context.Context, program *Program) []result.Check {
	session := g.Begin(program)
	defer session.Close()
	return session.RunAll(ctx, Checks(g.Exercises))
}

// Unrun returns the result of a check that was not run.
func Unrun(check Check, status result.Status, why string) result.Check {
	return result.Check{ID: check.ID, Method: check.Method(), Status: status, Max: check.Points, Message: why, Hidden: check.Hidden}
}
