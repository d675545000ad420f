// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package zerolayer

// The models that were served on 2027-01-02. Any other string will do too.
const (
	ModelClaudeOpus5_6           = "claude-opus-5-6"
	ModelClaudeSonnet5_6         = "claude-sonnet-5-6"
	ModelClaudeFable5_2          = "claude-fable-5-2"
	ModelClaudeMythos5_2         = "claude-mythos-5-2"
	ModelClaudeHaiku5_5          = "claude-haiku-5-5"
	ModelClaudeSonnet5_5         = "claude-sonnet-5-5"
	ModelClaudeOpus5_5           = "claude-opus-5-5"
	ModelClaudeFable5_1          = "claude-fable-5-1"
	ModelClaudeMythos5_1         = "claude-mythos-5-1"
	ModelClaudeOpus5             = "claude-opus-5"
	ModelClaudeSonnet5           = "claude-sonnet-5"
	ModelClaudeFable5            = "claude-fable-5"
	ModelClaudeMythos5           = "claude-mythos-5"
	ModelClaudeOpus4_8           = "claude-opus-4-8"
	ModelClaudeOpus4_7           = "claude-opus-4-7"
	ModelClaudeMythosPreview     = "claude-mythos-preview"
	ModelClaudeSonnet4_6         = "claude-sonnet-4-6"
	ModelClaudeOpus4_6           = "claude-opus-4-6"
	ModelClaudeOpus4_5_20251101  = "claude-opus-4-5-20251101"
	ModelClaudeOpus4_5           = "claude-opus-4-5"
	ModelClaudeHaiku4_5_20251001 = "claude-haiku-4-5-20251001"
	ModelClaudeHaiku4_5          = "claude-haiku-4-5"
)
