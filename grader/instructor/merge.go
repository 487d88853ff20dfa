package instructor

import (
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"hanoikit/grader/result"
	"hanoikit/internal/instructor/class"
	"hanoikit/internal/instructor/cli"
	"hanoikit/internal/instructor/store"
)

func mergeCommand(s *shared) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge DIR...",
		Short:   "Join the results of shards into one --out",
		Example: "  grade merge shard-0 shard-1 shard-2 --out grades",
		Args:    cli.Needs(1, math.MaxInt, "the --out folder of each shard"),
		RunE: func(_ *cobra.Command, dirs []string) error {
			run, sources, err := class.Merge(dirs)
			if err != nil {
				return err
			}
			if slices.ContainsFunc(dirs, func(dir string) bool { return sameFile(dir, s.out) }) {
				return errors.New("--out is one of the shards: choose another folder")
			}
			settings, _ := store.ReadSettings(sources[0]) // without them a regrade needs its flags again
			settings.Seed = &run.Seed
			return s.publish(settings, func(out *store.Store, _ *result.Run) (result.Run, error) {
				for _, dir := range dirs {
					if err := out.Absorb(dir); err != nil {
						return run, err
					}
				}
				return run, nil
			})
		},
	}
	s.addOut(cmd)
	return cmd
}
