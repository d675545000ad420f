// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package zerolayer

import (
	"context"
	"io"
	"iter"
)

// Client calls Anthropic's API, the mock or the gateway. Make one with [NewClient]. It is safe
// for concurrent use.
type Client struct {
	Caller   CallerService
	Feedback FeedbackService
	Files    FilesService
	Messages MessagesService
	Models   ModelsService
	Profiles ProfilesService
	Rollouts RolloutsService
	Safety   SafetyService
	Skills   SkillsService
	Usage    UsageService
	settings func() settings
}

func (c *Client) bindServices() {
	c.Caller.client = c
	c.Feedback.client = c
	c.Files.client = c
	c.Messages.client = c
	c.Messages.Batches.client = c
	c.Models.client = c
	c.Profiles.client = c
	c.Rollouts.client = c
	c.Safety.client = c
	c.Skills.client = c
	c.Skills.Versions.client = c
	c.Usage.client = c
}

// CallerService has the routes of caller.
type CallerService struct {
	client *Client
}

// Retrieve gets the scopes and expiry of the caller's own key, and the gateway's time.
func (s *CallerService) Retrieve(ctx context.Context, opts ...Option) (*CallerInfo, error) {
	return callJSON[CallerInfo](ctx, s.client, call{route: routeGetCaller}, opts)
}

// FeedbackService has the routes of feedback.
type FeedbackService struct {
	client *Client
}

// Create scores the answer to one of the account's own requests. A later score replaces an
// earlier one.
func (s *FeedbackService) Create(ctx context.Context, params FeedbackCreateParams, opts ...Option) (*Feedback, error) {
	return callJSON[Feedback](ctx, s.client, call{route: routeCreateFeedback, body: params}, opts)
}

// FilesService has the routes of files.
type FilesService struct {
	client *Client
}

// Upload uploads a file, which messages can then name by its id.
func (s *FilesService) Upload(ctx context.Context, params FileUploadParams, opts ...Option) (*FileMetadata, error) {
	return callJSON[FileMetadata](ctx, s.client, call{route: routeUploadFile, form: params, uploads: map[string][]Upload{"file": {params.File}}}, opts)
}

// List lists files, newest first. It fetches pages as they are needed.
func (s *FilesService) List(ctx context.Context, params FileListParams, opts ...Option) iter.Seq2[*FileMetadata, error] {
	return paginate[FileMetadata](ctx, s.client, call{route: routeListFiles, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *FilesService) ListPage(ctx context.Context, params FileListParams, opts ...Option) (*FileMetadataPage, error) {
	return callJSON[FileMetadataPage](ctx, s.client, call{route: routeListFiles, query: params}, opts)
}

// RetrieveMetadata gets a file's name, type and size.
func (s *FilesService) RetrieveMetadata(ctx context.Context, fileID string, opts ...Option) (*FileMetadata, error) {
	return callJSON[FileMetadata](ctx, s.client, call{route: routeGetFile, ids: []string{fileID}}, opts)
}

// Download reads a file that a tool has made. An upload cannot be downloaded. Close the reader
// when you are done.
func (s *FilesService) Download(ctx context.Context, fileID string, opts ...Option) (io.ReadCloser, error) {
	return download(ctx, s.client, call{route: routeDownloadFile, ids: []string{fileID}}, opts)
}

// Delete deletes a file.
func (s *FilesService) Delete(ctx context.Context, fileID string, opts ...Option) (*DeletedFile, error) {
	return callJSON[DeletedFile](ctx, s.client, call{route: routeDeleteFile, ids: []string{fileID}}, opts)
}

// MessagesService has the routes of messages.
type MessagesService struct {
	Batches BatchesService
	client  *Client
}

// Create gets the model's next message.
func (s *MessagesService) Create(ctx context.Context, params MessageCreateParams, opts ...Option) (*Message, error) {
	return callJSON[Message](ctx, s.client, call{route: routeCreateMessage, body: params}, opts)
}

// Stream gets the model's next message as it is written.
func (s *MessagesService) Stream(ctx context.Context, params MessageCreateParams, opts ...Option) (*Stream, error) {
	return openStream(ctx, s.client, call{route: routeStreamMessage, body: params}, opts)
}

// CountTokens counts a request's input tokens.
func (s *MessagesService) CountTokens(ctx context.Context, params MessageCountTokensParams, opts ...Option) (*MessageTokensCount, error) {
	return callJSON[MessageTokensCount](ctx, s.client, call{route: routeCountTokens, body: params}, opts)
}

// BatchesService has the routes of messages' batches.
type BatchesService struct {
	client *Client
}

// Create starts a batch.
func (s *BatchesService) Create(ctx context.Context, params BatchCreateParams, opts ...Option) (*MessageBatch, error) {
	return callJSON[MessageBatch](ctx, s.client, call{route: routeCreateBatch, body: params}, opts)
}

// List lists batches, newest first. It fetches pages as they are needed.
func (s *BatchesService) List(ctx context.Context, params BatchListParams, opts ...Option) iter.Seq2[*MessageBatch, error] {
	return paginate[MessageBatch](ctx, s.client, call{route: routeListBatches, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *BatchesService) ListPage(ctx context.Context, params BatchListParams, opts ...Option) (*MessageBatchPage, error) {
	return callJSON[MessageBatchPage](ctx, s.client, call{route: routeListBatches, query: params}, opts)
}

// Retrieve gets a batch. Poll it to learn when the batch has ended.
func (s *BatchesService) Retrieve(ctx context.Context, messageBatchID string, opts ...Option) (*MessageBatch, error) {
	return callJSON[MessageBatch](ctx, s.client, call{route: routeGetBatch, ids: []string{messageBatchID}}, opts)
}

// Cancel cancels the requests of a batch that have not run yet.
func (s *BatchesService) Cancel(ctx context.Context, messageBatchID string, opts ...Option) (*MessageBatch, error) {
	return callJSON[MessageBatch](ctx, s.client, call{route: routeCancelBatch, ids: []string{messageBatchID}}, opts)
}

// Delete deletes a batch that has ended.
func (s *BatchesService) Delete(ctx context.Context, messageBatchID string, opts ...Option) (*DeletedMessageBatch, error) {
	return callJSON[DeletedMessageBatch](ctx, s.client, call{route: routeDeleteBatch, ids: []string{messageBatchID}}, opts)
}

// Results reads the results of a batch that has ended, in any order.
func (s *BatchesService) Results(ctx context.Context, messageBatchID string, opts ...Option) iter.Seq2[*MessageBatchIndividualResponse, error] {
	return readResults(ctx, s.client, call{route: routeGetBatchResults, ids: []string{messageBatchID}}, opts)
}

// ModelsService has the routes of models.
type ModelsService struct {
	client *Client
}

// List lists models, newest first. It fetches pages as they are needed.
func (s *ModelsService) List(ctx context.Context, params ModelListParams, opts ...Option) iter.Seq2[*ModelInfo, error] {
	return paginate[ModelInfo](ctx, s.client, call{route: routeListModels, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *ModelsService) ListPage(ctx context.Context, params ModelListParams, opts ...Option) (*ModelInfoPage, error) {
	return callJSON[ModelInfoPage](ctx, s.client, call{route: routeListModels, query: params}, opts)
}

// Retrieve gets a model by its id or an alias.
func (s *ModelsService) Retrieve(ctx context.Context, modelID string, opts ...Option) (*ModelInfo, error) {
	return callJSON[ModelInfo](ctx, s.client, call{route: routeGetModel, ids: []string{modelID}}, opts)
}

// ProfilesService has the routes of profiles.
type ProfilesService struct {
	client *Client
}

// List lists the profiles that the key may use, by name. It fetches pages as they are needed.
func (s *ProfilesService) List(ctx context.Context, params ProfileListParams, opts ...Option) iter.Seq2[*ProfileInfo, error] {
	return paginate[ProfileInfo](ctx, s.client, call{route: routeListProfiles, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *ProfilesService) ListPage(ctx context.Context, params ProfileListParams, opts ...Option) (*ProfileInfoPage, error) {
	return callJSON[ProfileInfoPage](ctx, s.client, call{route: routeListProfiles, query: params}, opts)
}

// Retrieve gets a profile and the schema of its params.
func (s *ProfilesService) Retrieve(ctx context.Context, name string, opts ...Option) (*ProfileInfo, error) {
	return callJSON[ProfileInfo](ctx, s.client, call{route: routeGetProfile, ids: []string{name}}, opts)
}

// RolloutsService has the routes of rollouts.
type RolloutsService struct {
	client *Client
}

// Status compares the canary of each rollout with its stable version.
func (s *RolloutsService) Status(ctx context.Context, opts ...Option) (*RolloutReport, error) {
	return callJSON[RolloutReport](ctx, s.client, call{route: routeGetRolloutStatus}, opts)
}

// SafetyService has the routes of safety.
type SafetyService struct {
	client *Client
}

// Check tells which of a profile's guards a text would trip. No model is called.
func (s *SafetyService) Check(ctx context.Context, params SafetyCheckParams, opts ...Option) (*SafetyCheck, error) {
	return callJSON[SafetyCheck](ctx, s.client, call{route: routeCheckSafety, body: params}, opts)
}

// SkillsService has the routes of skills.
type SkillsService struct {
	Versions VersionsService
	client   *Client
}

// Create uploads a skill's first version.
func (s *SkillsService) Create(ctx context.Context, params SkillCreateParams, opts ...Option) (*Skill, error) {
	return callJSON[Skill](ctx, s.client, call{route: routeCreateSkill, form: params, uploads: map[string][]Upload{"files[]": params.Files}}, opts)
}

// List lists your own skills and Anthropic's. It fetches pages as they are needed.
func (s *SkillsService) List(ctx context.Context, params SkillListParams, opts ...Option) iter.Seq2[*Skill, error] {
	return paginate[Skill](ctx, s.client, call{route: routeListSkills, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *SkillsService) ListPage(ctx context.Context, params SkillListParams, opts ...Option) (*SkillPage, error) {
	return callJSON[SkillPage](ctx, s.client, call{route: routeListSkills, query: params}, opts)
}

// Retrieve gets a skill.
func (s *SkillsService) Retrieve(ctx context.Context, skillID string, opts ...Option) (*Skill, error) {
	return callJSON[Skill](ctx, s.client, call{route: routeGetSkill, ids: []string{skillID}}, opts)
}

// Delete deletes a skill and all of its versions.
func (s *SkillsService) Delete(ctx context.Context, skillID string, opts ...Option) (*DeletedSkill, error) {
	return callJSON[DeletedSkill](ctx, s.client, call{route: routeDeleteSkill, ids: []string{skillID}}, opts)
}

// VersionsService has the routes of skills' versions.
type VersionsService struct {
	client *Client
}

// Create uploads a skill's next version.
func (s *VersionsService) Create(ctx context.Context, skillID string, params SkillVersionCreateParams, opts ...Option) (*SkillVersion, error) {
	return callJSON[SkillVersion](ctx, s.client, call{route: routeCreateSkillVersion, ids: []string{skillID}, form: params, uploads: map[string][]Upload{"files[]": params.Files}}, opts)
}

// List lists a skill's versions. It fetches pages as they are needed.
func (s *VersionsService) List(ctx context.Context, skillID string, params SkillVersionListParams, opts ...Option) iter.Seq2[*SkillVersion, error] {
	return paginate[SkillVersion](ctx, s.client, call{route: routeListSkillVersions, ids: []string{skillID}, query: params}, opts)
}

// ListPage gets one page of what List yields.
func (s *VersionsService) ListPage(ctx context.Context, skillID string, params SkillVersionListParams, opts ...Option) (*SkillVersionPage, error) {
	return callJSON[SkillVersionPage](ctx, s.client, call{route: routeListSkillVersions, ids: []string{skillID}, query: params}, opts)
}

// Retrieve gets a version of a skill.
func (s *VersionsService) Retrieve(ctx context.Context, skillID string, version string, opts ...Option) (*SkillVersion, error) {
	return callJSON[SkillVersion](ctx, s.client, call{route: routeGetSkillVersion, ids: []string{skillID, version}}, opts)
}

// Download reads a version's files as a zip archive. The official SDKs have this only as a
// beta. Close the reader when you are done.
func (s *VersionsService) Download(ctx context.Context, skillID string, version string, opts ...Option) (io.ReadCloser, error) {
	return download(ctx, s.client, call{route: routeDownloadSkillVersion, ids: []string{skillID, version}}, opts)
}

// Delete deletes a version of a skill.
func (s *VersionsService) Delete(ctx context.Context, skillID string, version string, opts ...Option) (*DeletedSkillVersion, error) {
	return callJSON[DeletedSkillVersion](ctx, s.client, call{route: routeDeleteSkillVersion, ids: []string{skillID, version}}, opts)
}

// UsageService has the routes of usage.
type UsageService struct {
	client *Client
}

// Retrieve reports the tokens and the cost of the key's own account, or with admin.read of
// every account.
func (s *UsageService) Retrieve(ctx context.Context, params UsageParams, opts ...Option) (*UsageReport, error) {
	return callJSON[UsageReport](ctx, s.client, call{route: routeGetUsage, query: params}, opts)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v ProfileListParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v SafetyCheckParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v UsageParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v FeedbackCreateParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v MessageCreateParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v MessageCountTokensParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v BatchCreateParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v BatchListParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v ModelListParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v FileUploadParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v FileListParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v SkillCreateParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v SkillListParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v SkillVersionCreateParams) Validate() error {
	return validate(v)
}

// Validate checks the shape of the params against the schema. See [Error.Faults].
func (v SkillVersionListParams) Validate() error {
	return validate(v)
}

var (
	routeListProfiles         = route{method: "GET", path: "/v1/profiles", paging: "id"}
	routeGetProfile           = route{method: "GET", path: "/v1/profiles/{name}"}
	routeCheckSafety          = route{method: "POST", path: "/v1/safety/check"}
	routeGetCaller            = route{method: "GET", path: "/v1/caller"}
	routeGetUsage             = route{method: "GET", path: "/v1/usage"}
	routeCreateFeedback       = route{method: "POST", path: "/v1/feedback"}
	routeGetRolloutStatus     = route{method: "GET", path: "/v1/rollouts"}
	routeCreateMessage        = route{method: "POST", path: "/v1/messages"}
	routeStreamMessage        = route{method: "POST", path: "/v1/messages", when: "stream"}
	routeCountTokens          = route{method: "POST", path: "/v1/messages/count_tokens"}
	routeCreateBatch          = route{method: "POST", path: "/v1/messages/batches"}
	routeListBatches          = route{method: "GET", path: "/v1/messages/batches", paging: "id"}
	routeGetBatch             = route{method: "GET", path: "/v1/messages/batches/{message_batch_id}"}
	routeCancelBatch          = route{method: "POST", path: "/v1/messages/batches/{message_batch_id}/cancel"}
	routeDeleteBatch          = route{method: "DELETE", path: "/v1/messages/batches/{message_batch_id}"}
	routeGetBatchResults      = route{method: "GET", path: "/v1/messages/batches/{message_batch_id}/results"}
	routeListModels           = route{method: "GET", path: "/v1/models", paging: "id"}
	routeGetModel             = route{method: "GET", path: "/v1/models/{model_id}"}
	routeUploadFile           = route{method: "POST", path: "/v1/files"}
	routeListFiles            = route{method: "GET", path: "/v1/files", paging: "token"}
	routeGetFile              = route{method: "GET", path: "/v1/files/{file_id}"}
	routeDownloadFile         = route{method: "GET", path: "/v1/files/{file_id}/content"}
	routeDeleteFile           = route{method: "DELETE", path: "/v1/files/{file_id}"}
	routeCreateSkill          = route{method: "POST", path: "/v1/skills"}
	routeListSkills           = route{method: "GET", path: "/v1/skills", paging: "token"}
	routeGetSkill             = route{method: "GET", path: "/v1/skills/{skill_id}"}
	routeDeleteSkill          = route{method: "DELETE", path: "/v1/skills/{skill_id}"}
	routeCreateSkillVersion   = route{method: "POST", path: "/v1/skills/{skill_id}/versions"}
	routeListSkillVersions    = route{method: "GET", path: "/v1/skills/{skill_id}/versions", paging: "token"}
	routeGetSkillVersion      = route{method: "GET", path: "/v1/skills/{skill_id}/versions/{version}"}
	routeDownloadSkillVersion = route{method: "GET", path: "/v1/skills/{skill_id}/versions/{version}/content"}
	routeDeleteSkillVersion   = route{method: "DELETE", path: "/v1/skills/{skill_id}/versions/{version}"}
)
