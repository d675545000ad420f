package zerolayer

import "strings"

const (
	// profileHeader names a profile on a request, and on an answer the version that was used.
	profileHeader = "x-context-profile"
	debugProfile  = "debug-verbose"
)

// pinProfile keeps to a version. Another would change the prefix, to which caches and thinking
// signatures are bound.
func (v *MessageCreateParams) pinProfile(used string) {
	if used == "" || strings.Contains(v.ContextProfile, "@") {
		return
	}
	if strings.HasSuffix(v.ContextProfile, debugProfile) {
		used += "," + debugProfile
	}
	v.ContextProfile = used
}

// keepContainer goes back to the container in which code waits for a tool's result.
func (v *MessageCreateParams) keepContainer(used *Container) {
	if used == nil || used.ID == "" {
		return
	}
	if config, ok := v.Container.(*ContainerConfig); ok && config != nil {
		changed := *config
		changed.ID = used.ID
		v.Container = &changed
	} else {
		v.Container = String(used.ID)
	}
}

// unforced lifts a choice that would force a call on every turn, and never let the model answer.
func unforced(choice ToolChoice) ToolChoice {
	switch forced := choice.(type) {
	case *ToolChoiceAny:
		return &ToolChoiceAuto{DisableParallelToolUse: forced.DisableParallelToolUse}
	case *ToolChoiceTool:
		return &ToolChoiceAuto{DisableParallelToolUse: forced.DisableParallelToolUse}
	case ToolChoiceName:
		if forced == ToolChoiceNameAny {
			return ToolChoiceNameAuto
		}
	}
	return choice
}
