# Every error code that zerolayer raises, in any language. `npm run generate` makes the type
# `ErrorCode`, the table of `zerolayer explain` and docs/reference/errors.md from this file.
#
#   status  The HTTP status, if the error has one.
#   by      Who raises it: gateway, mock, local, sdk, python, go, checker, cli or api. `log` marks a
#           code that appears only in the gateway's log and metrics.
#   cause   What went wrong.
#   cure    What to do about it.
#
# Keep each section in alphabetical order, so that additions merge without conflicts.

codes:
  aborted:
    by: [sdk]
    cause: The call was cancelled, or its stream was closed.
    cure: Nothing, if you cancelled it. Otherwise check the signal or context that you passed.
  ambiguous_key:
    status: 400
    by: [gateway]
    cause: A key in the body differs from a known field only in a way that some servers ignore, such as case.
    cure: Spell the key as the message shows.
  answer_compressed:
    status: 502
    by: [mock]
    cause: The server being recorded compressed its answer, though it was asked not to.
    cure: Record from an address that honours `accept-encoding`.
  answer_too_large:
    status: 502
    by: [mock]
    cause: The answer being recorded is over 128 MB.
    cure: Record a smaller answer, or script this one.
  batch_in_progress:
    status: 400
    by: [gateway, mock]
    cause: The request needs a batch that has ended, and this one has not.
    cure: Poll the batch until its `processing_status` is `ended`.
  batch_not_ended:
    by: [sdk]
    cause: The batch has no results yet.
    cure: Ask again once it has ended.
  batch_not_found:
    status: 404
    by: [gateway, mock]
    cause: This API key, or at a gateway this account, has no batch with that id.
    cure: Check the id, and use the key that created the batch.
  budget_not_enforceable:
    status: 400
    by: [gateway]
    cause: The request has a token budget, and a field with which the upstream may call the model again by itself.
    cure: Leave out the budget or that field. Gateway tools keep within a budget.
  caller_left:
    by: [log]
    cause: The caller closed the connection before the answer ended.
    cure: If it is frequent, compare the callers' time-outs with how long answers take.
  cannot_listen:
    by: [cli]
    cause: The server cannot bind its address, usually because the port is taken.
    cure: Choose another port or host.
  cannot_record:
    status: 502
    by: [mock]
    cause: The folder for recordings cannot be written.
    cure: Give `--record-to` a folder that can be written.
  compiled_profile_unusable:
    by: [local]
    cause: A compiled profile is damaged, or was made from another profile, on another model or in another format.
    cure: Run `zerolayer profiles compile` again, or remove the file.
  conflicting_options:
    by: [mock]
    cause: The options name more than one source of answers, or `--record-to` comes without `--record`.
    cure: Choose one of recording, replay and a script.
  connection_failed:
    by: [sdk]
    cause: The connection could not be made, or was cut.
    cure: Check the base URL, and that the server is up.
  consent_required:
    status: 403
    by: [gateway]
    cause: The profile requires the end user's consent.
    cure: Once you have it, set the param `user_consent` to true.
  context_exhausted:
    status: 400
    by: [gateway]
    cause: The input, with the least possible output, is over the request's token budget.
    cure: Send less, or raise the budget.
  database_required:
    status: 403
    by: [gateway, cli]
    cause: The gateway's config has no `database`, and this needs one.
    cure: 'Add `database: { url: "sqlite:zerolayer.db" }` to the config, and restart the gateway.'
  database_too_new:
    by: [gateway, cli]
    cause: A newer version of zerolayer has changed the database's tables.
    cure: Upgrade zerolayer, or name another database.
  database_unavailable:
    status: 503
    by: [gateway, cli]
    cause: The database does not answer, or refused a query.
    cure: Try again shortly. The operator should check the database. The gateway's log has the reason.
  duplicate_key:
    status: 400
    by: [gateway]
    cause: A key comes twice in one JSON object.
    cure: Send each key once.
  duplicate_request:
    status: 409
    by: [gateway]
    cause: An earlier attempt at this request ran a tool that is not idempotent.
    cure: Check what that tool did. To run it again, send a new request, with a new `Idempotency-Key` if it has one.
  empty_file:
    by: [cli]
    cause: The file to check or fix is empty.
    cure: Give a request as JSON, or one on each line.
  empty_reply:
    by: [local]
    cause: The model gave an empty reply to a question, so `profiles explain` has nothing to measure.
    cure: Ask something else.
  expired_key:
    status: 401
    by: [gateway]
    cause: The gateway key has expired.
    cure: Ask the gateway's operator for a new key.
  file_exists:
    by: [cli]
    cause: "`migrate` would overwrite a file."
    cure: Move the file away, and run it again.
  file_expired:
    status: 404
    by: [mock]
    cause: The file's `expires_in_seconds` has passed on the mock's clock. It is listed for 30 more days.
    cure: Upload the file again.
  file_not_downloadable:
    status: 400
    by: [mock]
    cause: The file was uploaded, and only files that a tool made can be downloaded.
    cure: Declare a file under `files` in the mock's script.
  file_not_found:
    status: 404
    by: [gateway, mock]
    cause: The file id is unknown, deleted or another account's, also within a message, a count or a batch.
    cure: Upload the file with the same API key, and use the id that comes back.
  first_token_timeout:
    status: 504
    by: [gateway]
    cause: No upstream began its answer within `failover.first_token_timeout_seconds`.
    cure: Try again, or raise that limit.
  foreign_host:
    status: 403
    by: [gateway, mock]
    cause: A route meant for local use was called under a host name that is not allowed.
    cure: Use `localhost` or an IP address, or add the name to the server's allowed hosts.
  foreign_origin:
    status: 403
    by: [gateway, mock]
    cause: A route meant for local use was called from a web page of another origin.
    cure: Call it from a program, or from a page of this server.
  gateway_required:
    status: 400
    by: [mock]
    cause: The request names a profile, or has another field of the gateway's, and the mock has no gateway in front of it.
    cure: Start it as `zerolayer mock --gateway`, or turn the gateway on in your test fixture.
  guard_blocked:
    status: 400
    by: [gateway]
    cause: A guard of the profile matched text in the request, and is set to block.
    cure: Take the match out of the request.
  guard_failed:
    status: 502
    by: [gateway]
    cause: The guards could not read the upstream's answer, so it was withheld.
    cure: Try again. If it persists, check that the upstream speaks the Messages API.
  headers_too_large:
    status: 431
    by: [gateway, mock]
    cause: The request's headers are over 16 kB.
    cure: Send long values, such as a profile's params, in the body.
  idle_timeout:
    by: [sdk]
    cause: A stream was silent for longer than the idle time-out.
    cure: Send the request again, or raise the idle time-out.
  incomplete_stream:
    by: [sdk]
    cause: A stream ended before `message_stop`, or a batch's results ended early.
    cure: Send the request again, or read the results again.
  integer_too_long:
    status: 400
    by: [gateway]
    cause: An integer in the JSON has too many digits to be kept exactly.
    cure: Send it as a string.
  internal_error:
    status: 500
    by: [gateway, mock]
    cause: The server failed in a way that it did not expect.
    cure: Report it as a bug, with the stack from the server's log.
  invalid_amount:
    by: [gateway, cli]
    cause: An amount of dollars is not a decimal number.
    cure: Write it as digits with a point, such as `12.50`.
  invalid_api_version:
    status: 400
    by: [mock]
    cause: "`anthropic-version` is missing or unknown."
    cure: Send one of the versions that the message lists.
  invalid_argument:
    by: [cli]
    cause: "`--expires` is not a usable date or time from now."
    cure: Write a date as YYYY-MM-DD, or a time from now such as `90d`.
  invalid_batch:
    status: 400
    by: [gateway]
    cause: The body is not a list of 1 to 100,000 `requests`, each with a `custom_id` of its own and `params`.
    cure: Correct the place that the message names.
  invalid_cache_input:
    by: [cli]
    cause: "`zerolayer cache` was given something that is no request for a message."
    cure: Run `zerolayer check` on it. If it only lacks a model, give that as `--model`.
  invalid_control_request:
    status: 400
    by: [mock, gateway]
    cause: A request to the mock's control routes, or to the console's, has the wrong shape.
    cure: Correct the field that the message names.
  invalid_cursor:
    status: 400
    by: [gateway, mock]
    cause: A paging parameter names nothing in this list.
    cure: Take its value from an earlier page.
  invalid_duration:
    status: 400
    by: [mock]
    cause: The mock's clock cannot be advanced by that value.
    cure: Give a number of seconds, 0 or more.
  invalid_feedback:
    status: 400
    by: [gateway]
    cause: The body of `POST /v1/feedback` is not a `request_id` and a `score` from 0 to 1.
    cure: Correct the field that the message names.
  invalid_file:
    by: [cli, gateway, mock]
    cause: A config, key file, profile, recording or other file cannot be read as its format.
    cure: Correct the file at the place that the message names.
  invalid_file_ids:
    status: 400
    by: [gateway, mock]
    cause: A list of files has too many `ids`, or has them with `limit` or `page`.
    cure: Send fewer ids, and no paging parameters.
  invalid_filename:
    status: 400
    by: [mock]
    cause: The file's name is over 255 characters, or has a control character or one of `<>:"|?*\/`.
    cure: Rename the file.
  invalid_form:
    status: 400
    by: [mock]
    cause: The multipart body of an upload is malformed, or has the wrong fields.
    cure: Correct what the message names, or upload through an SDK.
  invalid_gateway_tool:
    status: 400
    by: [gateway]
    cause: An entry for a gateway tool has a field that belongs in the gateway's config.
    cure: Send only its type, its `name` and, if you wish, `cache_control`.
  invalid_http:
    status: 400
    by: [gateway, mock]
    cause: The request is not valid HTTP/1.1.
    cure: Check the client and any proxy, and that the URL has the right scheme.
  invalid_json:
    status: 400
    by: [gateway, mock]
    cause: The body is not valid JSON, or is not an object.
    cure: Correct the JSON at the place that the message names.
  invalid_key:
    status: 401
    by: [gateway]
    cause: The gateway does not know this key.
    cure: Send a key that this gateway issued, and not the upstream's.
  invalid_limit:
    status: 400
    by: [gateway]
    cause: "`limit` is out of range in a request to list profiles, files or batches."
    cure: Send a whole number in the range that the message gives.
  invalid_max_retries:
    status: 400
    by: [gateway]
    cause: "`X-Max-Retries` is not a whole number."
    cure: Send 0 for no retries, or leave the header out.
  invalid_max_tokens:
    status: 400
    by: [gateway]
    cause: A dollar limit applies, and `max_tokens` is missing or is not a whole number, so the answer's cost has no bound.
    cure: Send a whole number, 0 or more.
  invalid_model_id:
    status: 400
    by: [gateway]
    cause: "`model` is missing, or is not text that can stand in the URL of Bedrock or Vertex AI."
    cure: Send a model's id, or the platform's own id or ARN for it.
  invalid_option:
    by: [sdk, checker, cli]
    cause: An option or an id is wrong. Nothing was sent.
    cure: Correct the option that the message names.
  invalid_output:
    status: 502
    by: [sdk, gateway]
    cause: The answer is not JSON, or does not fit your schema. Only the gateway's error has a status.
    cure: Send the request again, or loosen the schema at the field that the message names.
  invalid_param:
    status: 400
    by: [gateway]
    cause: A profile's param is out of range, or the params are not an object.
    cure: Send a value in the range that the message gives.
  invalid_params:
    by: [go]
    cause: "`Validate` refuses the params, or they cannot be written as JSON. Nothing was sent."
    cure: Correct the field that the message names.
  invalid_path:
    status: 400
    by: [gateway, mock]
    cause: The path cannot be decoded, or the server was used as an HTTP proxy.
    cure: Use the server as the base URL, and percent-encode ids in the path.
  invalid_platform_body:
    status: 400
    by: [mock]
    cause: A body for Bedrock or Vertex AI lacks a field that the platform's route needs.
    cure: Add the field that the message names, or send the request with that platform's SDK.
  invalid_profile:
    status: 400
    by: [gateway]
    cause: The request names its profiles in a form that is not allowed.
    cure: Write each as `name` or `name@version`, and follow the message.
  invalid_protobuf:
    status: 400
    by: [gateway]
    cause: The binary body is not the expected message, or has a field from a newer schema.
    cure: Encode it with an SDK no newer than the gateway, or send JSON.
  invalid_record_url:
    by: [mock]
    cause: The address to record from is not a plain base URL.
    cure: Give an http or https URL with no credentials or query.
  invalid_report:
    status: 400
    by: [gateway, cli]
    cause: A usage report names an unknown column or a wrong date, or would have too many rows.
    cure: Follow the message, which lists what is allowed.
  invalid_safety_check:
    status: 400
    by: [gateway]
    cause: The request's safety check has the wrong shape.
    cure: Correct the field that the message names.
  invalid_script:
    status: 400
    by: [mock]
    cause: The script does not fit the format of mock scripts.
    cure: Correct the places that the message lists.
  invalid_setting:
    by: [cli, gateway]
    cause: A setting has a wrong value, or does not go with another.
    cure: Change the setting that the message names.
  invalid_shape:
    by: [python]
    cause: The params break the schema. Nothing was sent.
    cure: Correct the faults in `details["faults"]`, or pass `check=False`.
  invalid_signature:
    status: 401
    by: [gateway]
    cause: "`X-Request-Signature` does not match the body, or there is no secret to check it with."
    cure: Sign the exact bytes that you send, with the key's signing secret.
  invalid_skill:
    status: 400
    by: [mock]
    cause: The skill has no `SKILL.md`, a wrong `name` or `description` in it, a name that changes between versions, or a wrong `display_name`.
    cure: Correct what the message names, and upload the skill again.
  invalid_stream:
    by: [sdk, gateway]
    cause: A stream broke the protocol, or has a frame of more than 128 MB.
    cure: Check the server, and any proxy that rewrites streams.
  invalid_system:
    status: 400
    by: [gateway]
    cause: "`system` is neither a string nor a list of text blocks."
    cure: Send it as one of the two.
  invalid_system_message:
    status: 400
    by: [gateway]
    cause: A first message with the role `system` has a field that a system prompt cannot carry.
    cure: Remove the field that the message names.
  invalid_tags:
    status: 400
    by: [gateway]
    cause: The header `X-Usage-Tags` cannot be read, or is too long.
    cure: Send up to 16 tags as `name=value`, with commas between, in up to 1,024 bytes.
  invalid_token_budget:
    status: 400
    by: [gateway]
    cause: "`token_budget` is not a positive whole number."
    cure: Send a whole number, 1 or more.
  invalid_tool_input:
    by: [sdk]
    cause: A streamed call's input is not JSON, or an input does not fit a typed tool.
    cure: Answer the call with an error result, so that the model tries again. `details.partial_json` has a broken input.
  invalid_tool_use_id:
    status: 400
    by: [gateway]
    cause: A tool call's id fails the gateway's check of signed ids.
    cure: Send ids back exactly as the gateway gave them.
  invalid_tools:
    status: 400
    by: [gateway]
    cause: "`tools` is not a list."
    cure: Send a list, or leave the field out.
  invalid_upstream:
    by: [gateway]
    cause: The configured upstream is not one that the gateway can open.
    cure: Use one of the forms that the message lists.
  invalid_usage:
    by: [cli]
    cause: A command's arguments are wrong, or do not go together.
    cure: Follow the message, or run the command with `--help`.
  invalid_utf8:
    status: 400
    by: [gateway, mock]
    cause: The text is not valid UTF-8.
    cure: Save or send it as UTF-8.
  key_exists:
    by: [cli]
    cause: A key with that id exists.
    cure: Rotate it, or choose another id.
  keys_required:
    by: [gateway]
    cause: The gateway has no key file, and was asked to bind an address other than loopback.
    cure: Create a key with `zerolayer keys create`, or bind a loopback address.
  last_skill_version:
    status: 400
    by: [mock]
    cause: A skill's only version cannot be deleted.
    cure: Delete the skill.
  ledger_full:
    status: 503
    by: [gateway]
    cause: The gateway cannot record the request, because its data folder cannot be written or holds as many waiting rows as it may.
    cure: Try again shortly. The operator should bring the database back, free some disk, or raise `database.max_waiting_mb`.
  local_failed:
    status: 500
    by: [local]
    cause: The local model failed while it answered.
    cure: Try again. The message has the model runtime's reason.
  local_model_unusable:
    by: [local]
    cause: The local model cannot be loaded.
    cure: Check the model's name, and that its files are complete.
  local_not_installed:
    by: [cli, local]
    cause: The command needs the local engine, which is not installed.
    cure: Run `npm run setup:local` in a clone of zerolayer.
  local_queue_full:
    status: 529
    by: [local]
    cause: The local engine answers one request at a time, and its queue is full.
    cure: Try again shortly, or send fewer requests at once.
  local_unsupported:
    status: 400
    by: [local]
    cause: The local engine, or its model's chat template, does not support part of the request.
    cure: Remove what the message names, or use another upstream.
  lone_surrogate:
    status: 400
    by: [sdk]
    cause: A string has half of a surrogate pair, which Protobuf cannot carry.
    cure: Mend the text, as with `toWellFormed()`, and do not cut it inside a character.
  missing_api_key:
    status: 401
    by: [mock]
    cause: The request has no API key.
    cure: Send any key as `x-api-key` or as a bearer token.
  missing_grant:
    status: 403
    by: [gateway]
    cause: Part of the request could reach another account's data at the upstream, and the key lacks the grant for it.
    cure: Leave it out, or use a key with the grant that the message names.
  missing_key:
    status: 401
    by: [gateway]
    cause: The request has no gateway key.
    cure: Send one as `x-api-key` or as a bearer token.
  missing_param:
    status: 400
    by: [gateway]
    cause: The profile requires a param that the request does not give.
    cure: Add it to `context_params`.
  missing_scope:
    status: 403
    by: [gateway]
    cause: The key lacks the scope that the route needs.
    cure: Use a key with the scope that the message names.
  missing_signature:
    status: 401
    by: [gateway]
    cause: An envelope has no signature, or the key has `require_signature` and the request has none.
    cure: Sign the body, and send the result as `X-Request-Signature`.
  missing_signing_secret:
    by: [sdk]
    cause: The signing secret is empty.
    cure: Give the secret, and check the variable that it comes from.
  missing_stamp:
    status: 401
    by: [gateway]
    cause: A signed body lacks `issued_at` or `nonce`.
    cure: Add the time in Unix seconds and a random nonce before you sign.
  mock_not_started:
    by: [python]
    cause: The test helper cannot find or start `zerolayer mock`.
    cure: Put `zerolayer` on the path or set `ZEROLAYER_COMMAND`, and read the mock's standard error.
  mock_unsatisfied:
    by: [mock]
    cause: "`verify()` found scripted turns that were not used, or requests that were refused. Or `verifyCache()` found an avoidable miss."
    cure: Correct the test or the script. Accept a refusal that you expect with `acceptRefusals`.
  model_not_allowed:
    status: 403
    by: [gateway]
    cause: The key may use only some models, and the request names another.
    cure: Use one of the models that the message lists, or another key.
  model_not_found:
    status: 404
    by: [mock]
    cause: The model table has no such model.
    cure: Use an id from `GET /v1/models`.
  nested_too_deep:
    status: 400
    by: [gateway, mock]
    cause: The JSON is nested more deeply than the limit.
    cure: Flatten it, or send the deep part as a string.
  no_consent:
    by: [cli]
    cause: "`doctor`, `load` or `eval` would send requests that may cost money, and was not allowed to. Nothing was sent."
    cure: Answer yes, or pass `--yes` where there is no terminal.
  no_file:
    by: [cli]
    cause: "`fix --write` was given standard input, which cannot be saved."
    cure: Name a file, or leave out `--write`.
  no_questions:
    by: [cli]
    cause: "`profiles explain` has no question to measure on."
    cure: Pass `--ask TEXT` or `--questions FILE`.
  no_recording:
    status: 400
    by: [mock]
    cause: No recording matches the request. The message shows how the nearest one differs.
    cure: Record the request, or undo that difference.
  no_recordings:
    by: [mock]
    cause: The folder to replay has no recordings.
    cure: Make some with `--record URL --record-to FOLDER`.
  no_upstream:
    status: 400
    by: [gateway]
    cause: No upstream has the model, the feature or the stored object that the request needs.
    cure: Do without what the message names, or have the operator add an upstream that has it.
  not_batchable:
    status: 400
    by: [gateway]
    cause: An entry of a batch asks for something that needs the gateway while the model runs, such as a gateway tool.
    cure: Send that entry as a single message.
  not_encodable:
    status: 400
    by: [sdk]
    cause: The value is not a JSON object of the binary codec's type.
    cure: Pass a plain object, such as a request's params.
  not_in_journal:
    status: 404
    by: [mock, gateway]
    cause: The server does not hold that request. It keeps the latest ones, until a reset or a restart.
    cure: Send the request again, and open its new entry.
  not_json:
    by: [python]
    cause: A value cannot be written as JSON. Nothing was sent.
    cure: Use dicts, lists, strings and finite numbers.
  output_incomplete:
    by: [sdk]
    cause: The answer stopped before its output was whole, as for `max_tokens`, `tool_use` or `pause_turn`.
    cure: Raise `max_tokens`, or continue the turn.
  output_refused:
    by: [sdk]
    cause: The model refused to give the output.
    cure: Read the answer in the error's details, and change the request.
  params_without_profile:
    status: 400
    by: [gateway]
    cause: The request has `context_params`, and no profile applies.
    cure: Name a profile in `context_profile`, or leave the params out.
  parsers_not_installed:
    by: [cli]
    cause: The native parsers that `migrate` needs did not load.
    cure: Install the CLI with npm, so that its dependencies come too.
  profile_conflict:
    status: 400
    by: [gateway]
    cause: Two of the request's profiles cannot apply together.
    cure: Use them in separate conversations, or leave out the param that the message names.
  profile_disagreement:
    status: 400
    by: [gateway]
    cause: The body and the headers give different profiles or params.
    cure: Give them in one place only.
  profile_not_allowed:
    status: 403
    by: [gateway]
    cause: The key may not use that profile, or must name one and did not.
    cure: Name one of the profiles that the message lists.
  profile_not_applied:
    status: 400
    by: [gateway]
    cause: The request names a profile on a route or in a place where the gateway would not apply it.
    cure: Move it as the message says, or leave it out.
  profile_not_compilable:
    by: [local]
    cause: The profile's fixed text is too short to gain from compiling, or too long for the model to read.
    cure: Serve a short profile as text, and shorten a long one.
  profile_render_failed:
    status: 400
    by: [gateway]
    cause: The profile's template fails with these params.
    cure: Change the params, or correct the template.
  profile_withdrawn:
    status: 400
    by: [gateway]
    cause: The gateway's config has withdrawn that version of the profile.
    cure: Use the version that the message names. A live conversation goes on under the bare name.
  prompt_too_long:
    status: 400
    by: [local]
    cause: The prompt does not fit the local engine's context window.
    cure: Shorten the conversation.
  rate_limit_exceeded:
    status: 429
    by: [mock]
    cause: The request would pass a rate limit that was set on the mock.
    cure: Wait for as long as `retry-after` says, or advance the mock's clock.
  rate_limited:
    status: 429
    by: [gateway]
    cause: The request would pass a limit of requests or tokens a minute at the gateway.
    cure: Wait for as long as `retry-after` says, or ask the operator for a higher limit.
  record_loop:
    status: 502
    by: [mock]
    cause: The address to record from leads back to this mock.
    cure: Record from another address.
  redirect_refused:
    by: [sdk, mock]
    cause: A redirect left the origin of the base URL, or would have dropped the body. In a browser, and while the mock records, any redirect is refused.
    cure: If you trust the final address, use it as the base URL.
  replayed_request:
    status: 401
    by: [gateway]
    cause: The nonce of a signed request has been used.
    cure: Sign each attempt afresh, retries included.
  request_body_encoding_invalid:
    status: 400
    by: [gateway, mock]
    cause: The body is marked as gzip or starts as gzip, but is not valid gzip.
    cure: Compress the whole body once, or send it uncompressed.
  request_body_encoding_unsupported:
    status: 400
    by: [gateway, mock]
    cause: The body has a `content-encoding` other than gzip.
    cure: Use gzip, or none.
  request_not_found:
    status: 404
    by: [gateway]
    cause: The ledger has no request with that id from the key's account.
    cure: Send the answer's `request-id` header, with a key of the account that made the request.
  request_too_large:
    status: 413
    by: [gateway, mock]
    cause: The body or the upload is over a size limit, before or after gzip is undone.
    cure: Send less than the limit in the message. Split a batch into several.
  restart_failed:
    by: [log]
    cause: A guard stopped an answer, and the request to continue it failed, or was stopped by a guard too.
    cure: Check the upstream's health at that time, and which guards matched.
  restricted_param:
    status: 403
    by: [gateway]
    cause: The profile restricts a param that the request sets.
    cure: Leave it out, or use a key that was granted it.
  revoked_key:
    status: 401
    by: [gateway, cli]
    cause: The gateway key was revoked.
    cure: Use a new key. A revoked key cannot be rotated.
  route_not_allowed:
    status: 403
    by: [gateway]
    cause: The gateway does not pass this route on to the upstream.
    cure: Use the routes that the message lists, or call the upstream directly.
  route_not_found:
    status: 404
    by: [mock, gateway, local]
    cause: The server has no such route.
    cure: Check the method and the path, and that the base URL does not end in `/v1`.
  script_conflict:
    status: 400
    by: [mock]
    cause: A scripted turn calls an undeclared tool, server tool or MCP server, misses the tool's schema or the output schema, or breaks `tool_choice`.
    cure: "Correct the turn. To test how you handle such an answer, give the call `unchecked: true`, or the text a `stop_reason`."
  script_miss:
    status: 400
    by: [mock]
    cause: Rules script content, and none answers this request.
    cure: Add a rule, or change the condition that the message names in the nearest one.
  script_threw:
    status: 400
    by: [mock]
    cause: A function in the script threw.
    cure: Correct the function of the rule that the message names.
  skill_content_unavailable:
    status: 404
    by: [mock]
    cause: The mock holds only the files of uploaded skills, and of those the latest 256 MB.
    cure: Upload the skill, and download that version.
  skill_not_found:
    status: 404
    by: [mock]
    cause: This API key has no skill with that id. In a request's `container`, the status is 400.
    cure: Check the id, and use the key that created the skill.
  skill_read_only:
    status: 400
    by: [mock]
    cause: The skill is Anthropic's, and cannot be changed.
    cure: Create a skill of your own.
  skill_version_not_found:
    status: 404
    by: [mock]
    cause: The skill has no such version. In a request's `container`, the status is 400.
    cure: List the skill's versions, and use one of them.
  spend_limit:
    status: 402
    by: [gateway]
    cause: The request would pass a dollar limit at the gateway. The status is 429 if only requests in progress stand in its way.
    cure: After a 429, try again. After a 402, wait for the time in `x-spend-reset`, or ask the operator for a higher limit.
  stale_request:
    status: 401
    by: [gateway]
    cause: "`issued_at` is more than five minutes off the gateway's clock."
    cure: Sign the request afresh, and check both clocks.
  storage_quota_exceeded:
    status: 400
    by: [mock]
    cause: The API key's 1 TB of storage is full.
    cure: Delete some files.
  store_unavailable:
    status: 503
    by: [gateway]
    cause: The gateway cannot reach the store that holds its limits, nonces and repeats.
    cure: Try again shortly. The operator should check the store.
  stream_consumed:
    by: [sdk]
    cause: A stream or a download was read twice.
    cure: Read it once, and keep what you need.
  system_conflict:
    status: 400
    by: [gateway]
    cause: The request has both `system` and a first message with the role `system`.
    cure: Keep one of the two.
  system_not_supported:
    status: 400
    by: [gateway]
    cause: The request has a system prompt, under an `anthropic-version` that takes profiles instead.
    cure: Put the text in a profile, and name that in `context_profile` or `X-Context-Profile`.
  thread_already_continued:
    status: 400
    by: [mock]
    cause: That answer of the thread has been continued, and each can be continued once.
    cure: Use the id of the latest answer.
  thread_continue_in_flight:
    status: 400
    by: [mock]
    cause: Another request is continuing that answer of the thread.
    cure: Wait for it to end, and continue from its answer.
  thread_fingerprint_mismatch:
    status: 400
    by: [mock]
    cause: A fixed field or the set of betas has changed since the thread was created.
    cure: Keep them as they were, or create a new thread.
  thread_not_found:
    status: 404
    by: [mock]
    cause: Five minutes have passed, the key is another, or the thread's last answer broke off or ended in a cut call.
    cure: Create a new thread with the whole conversation.
  thread_unsupported_request:
    status: 400
    by: [mock, gateway]
    cause: A thread comes with compaction, context editing or a batch, or the gateway cannot apply its features to the thread's later turns.
    cure: Leave `thread` out, and send the whole conversation.
  timeout:
    by: [sdk]
    cause: An attempt took longer than the time-out.
    cure: Stream long answers, or raise the time-out.
  too_many_bytes_in_flight:
    status: 529
    by: [gateway]
    cause: The server, or this account, has as many bytes of request bodies open as memory allows.
    cure: Try again shortly, or send fewer large requests at once.
  too_many_lookups:
    status: 429
    by: [gateway]
    cause: Too much of the account's feedback is waiting for its requests to be found.
    cure: Try again shortly, and check that the request ids are right.
  too_many_rules:
    status: 400
    by: [mock]
    cause: The mock's scripts would hold more than 100,000 rules.
    cure: Reset the mock between tests.
  too_much_to_guard:
    status: 413
    by: [gateway]
    cause: Scanning the request would take more work than the guards allow.
    cure: Send less text.
  tool_name_conflict:
    status: 400
    by: [gateway]
    cause: One of your tools or MCP servers has a name that the gateway's tools use.
    cure: Rename yours.
  tool_not_allowed:
    status: 403
    by: [gateway]
    cause: The key may not use that gateway tool.
    cure: Use a key that was granted the tool, or that lists or pins a profile which has it.
  unexpected_response:
    by: [sdk]
    cause: The answer is not the API's, such as a proxy's error page.
    cure: Check the base URL and any proxy.
  unknown_key:
    by: [cli]
    cause: No key has that id.
    cure: Find the id with `zerolayer keys list`.
  unknown_param:
    status: 400
    by: [gateway]
    cause: The profile has no param of that name.
    cure: Correct the name, or leave the param out.
  unknown_profile:
    status: 400
    by: [gateway, cli]
    cause: No profile has that name or version. On the profile's own route, the status is 404.
    cure: Use one that `GET /v1/profiles` lists.
  unknown_rule:
    by: [cli]
    cause: "`explain` knows no rule or error code of that name."
    cure: Use the name that it suggests.
  unknown_tool:
    status: 400
    by: [gateway]
    cause: The gateway has no tool of that name.
    cure: Correct the name, or add the tool to the gateway's config.
  unreadable_file:
    by: [cli, mock]
    cause: A file is missing, or cannot be read.
    cure: Check its path and its permissions.
  unreadable_folder:
    by: [cli, gateway]
    cause: The folder of profiles is missing, or cannot be read.
    cure: Check its path and its permissions.
  unreadable_upload:
    by: [sdk]
    cause: A file to upload is missing, or reading it failed.
    cure: Check its path and its permissions.
  unscanned_input:
    status: 400
    by: [gateway]
    cause: The profile has guards, and the request has content that they cannot read.
    cure: "Leave it out, or set `allow_unscanned: true` in the profile."
  unsigned_header:
    status: 400
    by: [gateway]
    cause: A signed request names a profile or params in a header, which the signature does not cover.
    cure: Send `context_profile` and `context_params` in the body.
  unsupported_form:
    by: [cli]
    cause: A file is a curl command or a LangChain dump, and not a request or a conversation.
    cure: Convert it as the message says.
  unsupported_schema:
    by: [sdk]
    cause: The API cannot express the schema of an output or a tool. Nothing was sent.
    cure: Change the part of the schema that the message names.
  unwritable_folder:
    by: [cli]
    cause: The folder for imported profiles cannot be written.
    cure: Choose another folder, or change its permissions.
  upstream_answer_too_large:
    status: 502
    by: [gateway]
    cause: The upstream sent more than 128 MB in one piece.
    cure: Ask for a smaller answer, or check the upstream.
  upstream_credentials_missing:
    status: 502
    by: [gateway]
    cause: The gateway could not get credentials for a cloud platform, and so sent nothing to it.
    cure: The operator must check the upstream's credentials, and that its token server can be reached.
  upstream_error:
    by: [log]
    cause: The upstream answered with an error, or sent one in a stream.
    cure: Look at the status in the same line of the log, and find its request id in the upstream's records.
  upstream_failed:
    status: 502
    by: [gateway, mock]
    cause: The connection to the upstream failed, or its answer was broken or cut short.
    cure: Try again. If it persists, check the upstream's address and health.
  upstream_key_refused:
    status: 502
    by: [gateway]
    cause: The upstream refused the gateway's own key. The caller's key is fine.
    cure: The operator must check the credentials of the upstream that `X-Upstream` names.
  upstream_timeout:
    status: 504
    by: [gateway]
    cause: The upstream was silent for longer than the gateway waits.
    cure: Try again, and stream long answers.
  wrong_file_type:
    status: 400
    by: [mock]
    cause: The file's type does not fit its block. A `document` takes PDF and plain text, and an `image` JPEG, PNG, GIF and WebP.
    cure: Use the block for the file's type, or `container_upload`.

# Rules that only the mock can apply, because they need its earlier answers or its token estimate.
mock_rules:
  compaction_content_mismatch:
    status: 400
    by: [mock]
    cause: The summary in a signed compaction block was edited.
    cure: Send the block back exactly as it came.
  compaction_nothing_to_summarize:
    status: 400
    by: [mock]
    cause: A request asks for a compaction of a conversation that holds only a summary.
    cure: Ask again once the conversation has gone on.
  compaction_signature_invalid:
    status: 400
    by: [mock]
    cause: A compaction block has a signature that no mock made.
    cure: Send the block back exactly as it came. If it was saved from the real API, start the mock with `--trust-signatures`.
  prompt-too-long:
    status: 400
    by: [mock]
    cause: By the mock's estimate, the prompt does not fit the model's context window.
    cure: Shorten the conversation.
  thinking-binding:
    status: 400
    by: [mock]
    cause: On a model that binds its thinking, the system prompt, a tool or an earlier message has changed since a thinking block was made, or the run of thinking blocks has a gap.
    cure: Only append to the conversation, or set `thinking.block_binding.prefix_mismatch_behavior` to `drop_block`, with its beta.
  thinking-signature:
    status: 400
    by: [mock]
    cause: A thinking block's text was edited, or its signature is one that no mock made.
    cure: Send thinking blocks back exactly as they came.
  thread-paused:
    status: 400
    by: [mock]
    cause: A request adds messages to a thread whose last turn is paused.
    cure: Resume the turn with an empty list of messages, and add yours once it ends.

# The API's error types. One stands in as the code of an error that has none.
api_types:
  api_error:
    status: 500
    by: [api, mock]
    cause: The API failed internally.
    cure: Try again after a growing wait.
  authentication_error:
    status: 401
    by: [api, mock]
    cause: The API key is missing, wrong or revoked.
    cure: Check the key.
  billing_error:
    status: 402
    by: [api, mock]
    cause: The account has a problem with billing or payment.
    cure: Check the account's payment details.
  conflict_error:
    status: 409
    by: [api, mock]
    cause: The request conflicts with the present state of a resource.
    cure: Read the resource again, and then retry.
  invalid_request_error:
    status: 400
    by: [api, mock]
    cause: The request's format or content is wrong.
    cure: Run `zerolayer check` on the request, or follow the message.
  not_found_error:
    status: 404
    by: [api, mock]
    cause: The route, model or resource does not exist.
    cure: Check the path and the ids.
  overloaded_error:
    status: 529
    by: [api, mock]
    cause: The API is overloaded for now.
    cure: Try again after a growing wait.
  permission_error:
    status: 403
    by: [api, mock]
    cause: The API key may not use that resource.
    cure: Use a key that may.
  rate_limit_error:
    status: 429
    by: [api, mock]
    cause: The account has passed a rate limit.
    cure: Wait for as long as `retry-after` says.
  timeout_error:
    status: 504
    by: [api, mock]
    cause: The request timed out while the API worked on it.
    cure: Try again, and stream long answers.
