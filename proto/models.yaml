# What each model accepts, its limits and its retirement date, newest first. The fields are
# described in zerolayer/models/v1/models.proto. A fact that is left out is unknown.
#
# The facts come from Anthropic's documentation (platform.claude.com/docs) as of November 2026 or
# August 2026, and from its earlier editions for retired models:
#   names, dates, token limits   models overview, model deprecations, release notes
#   thinking                     thinking, troubleshooting thinking, preserved thinking
#   sampling, prefill, tools     migration guides, errors
#   tool prompt sizes            pricing
#   refused tool types           each tool's page, migration guides, public error reports
#   advisor ranks                the advisor's table of pairs. Later Opus, Fable and Mythos models
#                                are given its highest rank
#   platform ids                 each platform's page, the platforms' SDKs and Claude Code
#   everything else              the feature's own page, and its list of supported models
# The model list and the retirement of Opus 4.5 come from @anthropic-ai/sdk 1.25.0, and the
# `claude-4-*` aliases from the Python SDK of May 2025.
#
# No entry states `async_tools`: the documentation does not say which ones accept them.
version: 1
date: "2027-01-02"
models:
  # The SDK has named the 5.6 models since 2026-12-21. No documentation of them was found.
  # Their limit on strict tools is the one that pydantic-ai 2.85 reports from live requests.
  - id: claude-opus-5-6
    display_name: Claude Opus 5.6
    line: opus
    max_strict_tools: 256
    platform_ids:
      bedrock: anthropic.claude-opus-5-6
      vertex: claude-opus-5-6
    needs_inference_profile: true

  - id: claude-sonnet-5-6
    display_name: Claude Sonnet 5.6
    line: sonnet
    max_strict_tools: 256
    platform_ids:
      bedrock: anthropic.claude-sonnet-5-6
      vertex: claude-sonnet-5-6
    needs_inference_profile: true

  - id: claude-fable-5-2
    display_name: Claude Fable 5.2
    line: fable
    released: "2026-11-09"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: always
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: &features-5-2
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: true
      web_search: true
      code_execution: true
      programmatic_tool_calls: true
      context_editing: true
    refused_tool_types: &refused-by-5-5
      - computer_20241022
      - bash_20241022
      - text_editor_20241022
      - text_editor_20250124
      - text_editor_20250429
      - computer_20250124
      - computer_20251124
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-fable-5-2
      vertex: claude-fable-5-2
    needs_inference_profile: true

  - id: claude-mythos-5-2
    display_name: Claude Mythos 5.2
    line: mythos
    released: "2026-11-09"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: always
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: *features-5-2
    refused_tool_types: *refused-by-5-5
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-mythos-5-2
      vertex: claude-mythos-5-2
    needs_inference_profile: true

  - id: claude-haiku-5-5
    display_name: Claude Haiku 5.5
    line: haiku
    released: "2026-10-07"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive, disabled]
      default_type: adaptive
      default_display: omitted
      off_at_efforts: [low, medium, high]
      prefix_binding: sometimes
    effort: { levels: [low, medium, high, xhigh, max], default_level: medium }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: true
    features: &all-features
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: true
      web_search: true
      code_execution: true
      programmatic_tool_calls: true
      context_editing: true
      compaction: true
    refused_tool_types: *refused-by-5-5
    refused_parameters: [fast_speed]
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-haiku-5-5
      vertex: claude-haiku-5-5
    needs_inference_profile: true

  - id: claude-sonnet-5-5
    display_name: Claude Sonnet 5.5
    line: sonnet
    released: "2026-09-28"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive, between_tools]
      default_type: adaptive
      default_display: omitted
      off_at_efforts: [low, medium, high]
      prefix_binding: sometimes
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5-5
    refused_parameters: [fast_speed]
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-sonnet-5-5
      vertex: claude-sonnet-5-5
    needs_inference_profile: true

  - id: claude-opus-5-5
    display_name: Claude Opus 5.5
    line: opus
    released: "2026-09-22"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: sometimes
    effort: { levels: [low, medium, high, xhigh, max], default_level: medium }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5-5
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-opus-5-5
      bedrock_mantle: anthropic.claude-opus-5-5
      vertex: claude-opus-5-5
    needs_inference_profile: true

  - id: claude-fable-5-1
    display_name: Claude Fable 5.1
    line: fable
    released: "2026-09-01"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: sometimes
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: &refused-by-5
      - computer_20241022
      - bash_20241022
      - text_editor_20241022
      - text_editor_20250124
      - text_editor_20250429
      - computer_20250124
    refused_parameters: [fast_speed]
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-fable-5-1
      vertex: claude-fable-5-1
    needs_inference_profile: true

  - id: claude-mythos-5-1
    display_name: Claude Mythos 5.1
    line: mythos
    released: "2026-09-01"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: always
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5
    refused_parameters: [fast_speed]
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-mythos-5-1
      vertex: claude-mythos-5-1
    needs_inference_profile: true

  - id: claude-opus-5
    display_name: Claude Opus 5
    line: opus
    released: "2026-07-24"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    tool_prompt: { unforced: 286, forced: 406 }
    thinking:
      types: [adaptive, disabled]
      default_type: adaptive
      default_display: omitted
      off_at_efforts: [low, medium, high]
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-opus-5
      bedrock_mantle: anthropic.claude-opus-5
      vertex: claude-opus-5
    needs_inference_profile: true

  # System messages are disputed: the documentation says no, and a user reports that they are accepted.
  - id: claude-sonnet-5
    display_name: Claude Sonnet 5
    line: sonnet
    released: "2026-06-30"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 1024
    tokenizer: claude-4-7
    tool_prompt: { unforced: 354, forced: 474 }
    thinking:
      types: [adaptive, disabled]
      default_type: adaptive
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    features: *all-features
    refused_tool_types: *refused-by-5
    refused_parameters: [fast_speed, task_budget, message_effort, tool_changes]
    advisor_rank: 3
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-sonnet-5
      bedrock_mantle: anthropic.claude-sonnet-5
      vertex: claude-sonnet-5
    needs_inference_profile: true

  - id: claude-fable-5
    display_name: Claude Fable 5
    line: fable
    released: "2026-06-09"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5
    refused_parameters: [fast_speed, message_effort]
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-fable-5
      bedrock_mantle: anthropic.claude-fable-5
      vertex: claude-fable-5
    needs_inference_profile: true

  - id: claude-mythos-5
    display_name: Claude Mythos 5
    line: mythos
    released: "2026-06-09"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 512
    tokenizer: claude-4-7
    thinking:
      types: [adaptive]
      default_type: adaptive
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5
    refused_parameters: [fast_speed, message_effort]
    advisor_rank: 5
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-mythos-5
      vertex: claude-mythos-5
    needs_inference_profile: true

  - id: claude-opus-4-8
    display_name: Claude Opus 4.8
    line: opus
    released: "2026-05-28"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 1024
    tokenizer: claude-4-7
    tool_prompt: { unforced: 290, forced: 410 }
    thinking:
      types: [adaptive, disabled]
      default_type: disabled
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: true
    features: *all-features
    refused_tool_types: *refused-by-5
    refused_parameters: [message_effort]
    advisor_rank: 4
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-8
      bedrock_mantle: anthropic.claude-opus-4-8
      vertex: claude-opus-4-8
    needs_inference_profile: true

  - id: claude-opus-4-7
    display_name: Claude Opus 4.7
    line: opus
    released: "2026-04-16"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 2048
    tokenizer: claude-4-7
    tool_prompt: { unforced: 675, forced: 804 }
    thinking:
      types: [adaptive, disabled]
      default_type: disabled
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, xhigh, max], default_level: high }
    sampling: defaults_only
    forced_tool: true
    prefill: false
    system_messages: false
    features: *all-features
    refused_tool_types: &refused-by-4-6
      - computer_20241022
      - bash_20241022
      - text_editor_20241022
      - text_editor_20250124
      - text_editor_20250429
      - computer_20250124
      - computer_toolset_20260801
      - browser_toolset_20260801
    refused_parameters: [fast_speed]
    advisor_rank: 4
    image_limits: { edge: 2576, tiles: 4784 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-7
      bedrock_mantle: anthropic.claude-opus-4-7
      vertex: claude-opus-4-7
    needs_inference_profile: true

  # Its retirement is disputed: the API reference says 2026-06-30, the deprecations page has no date.
  # The refusal of system messages is from a public error report.
  - id: claude-mythos-preview
    display_name: Claude Mythos Preview
    line: mythos
    released: "2026-04-07"
    deprecated: "2026-06-09"
    context_window: 1000000
    max_output_tokens: 128000
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 2048
    tokenizer: claude-4-7
    thinking:
      types: [adaptive, enabled]
      default_type: adaptive
      default_display: omitted
      prefix_binding: never
    effort: { levels: [low, medium, high, max], default_level: high }
    sampling: defaults_only
    forced_tool: false
    prefill: false
    system_messages: false
    features: *all-features

  - id: claude-sonnet-4-6
    display_name: Claude Sonnet 4.6
    line: sonnet
    released: "2026-02-17"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 1024
    tokenizer: claude-3
    tool_prompt: { unforced: 497, forced: 589 }
    thinking:
      types: [adaptive, enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [low, medium, high, max], default_level: high }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: false
    system_messages: false
    features: *all-features
    refused_tool_types: *refused-by-4-6
    refused_parameters: [fast_speed, task_budget]
    advisor_rank: 1
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-sonnet-4-6
      vertex: claude-sonnet-4-6
    needs_inference_profile: true

  - id: claude-opus-4-6
    display_name: Claude Opus 4.6
    line: opus
    released: "2026-02-05"
    context_window: 1000000
    max_output_tokens: 128000
    raised_limits:
      - { beta: output-300k-2026-03-24, max_output_tokens: 300000, batch_only: true }
    max_images: 600
    max_pdf_pages: 600
    min_cache_tokens: 4096
    tokenizer: claude-3
    tool_prompt: { unforced: 497, forced: 589 }
    thinking:
      types: [adaptive, enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [low, medium, high, max], default_level: high }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: false
    system_messages: false
    features: *all-features
    refused_tool_types: *refused-by-4-6
    refused_parameters: [task_budget]
    advisor_rank: 2
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-6-v1
      vertex: claude-opus-4-6
    needs_inference_profile: true

  - id: claude-opus-4-5-20251101
    aliases: [claude-opus-4-5]
    display_name: Claude Opus 4.5
    line: opus
    released: "2025-11-24"
    retires: "2027-01-22"
    context_window: 200000
    max_output_tokens: 64000
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 4096
    tokenizer: claude-3
    tool_prompt: { unforced: 496, forced: 588 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [low, medium, high], default_level: high }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: true
    system_messages: false
    features: &features-4-5
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: true
      web_search: true
      code_execution: true
      programmatic_tool_calls: true
      context_editing: true
      compaction: false
    refused_tool_types: *refused-by-4-6
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-5-20251101-v1:0
      vertex: claude-opus-4-5@20251101
    needs_inference_profile: true

  - id: claude-haiku-4-5-20251001
    aliases: [claude-haiku-4-5]
    display_name: Claude Haiku 4.5
    line: haiku
    released: "2025-10-15"
    context_window: 200000
    max_output_tokens: 64000
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 4096
    tokenizer: claude-3
    tool_prompt: { unforced: 496, forced: 588 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [] }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: true
    system_messages: false
    # From a recording of May 2026.
    text_after_tool_use: false
    features:
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: true
      web_search: true
      code_execution: true
      programmatic_tool_calls: false
      context_editing: true
      compaction: false
    refused_tool_types: &refused-by-4-5
      - computer_20241022
      - bash_20241022
      - text_editor_20241022
      - text_editor_20250124
      - text_editor_20250429
      - computer_20251124
      - computer_toolset_20260801
      - browser_toolset_20260801
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-haiku-4-5-20251001-v1:0
      vertex: claude-haiku-4-5@20251001
      bedrock_mantle: anthropic.claude-haiku-4-5
    needs_inference_profile: true

  # Here and on Sonnet 4, the 1M beta ended on 2026-04-30. It is listed for earlier requests.
  - id: claude-sonnet-4-5-20250929
    aliases: [claude-sonnet-4-5]
    display_name: Claude Sonnet 4.5
    line: sonnet
    released: "2025-09-29"
    deprecated: "2026-09-30"
    retires: "2026-11-30"
    context_window: 200000
    max_output_tokens: 64000
    raised_limits:
      - { beta: context-1m-2025-08-07, context_window: 1000000 }
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    tool_prompt: { unforced: 496, forced: 588 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [] }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-4-5
    refused_tool_types: *refused-by-4-5
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-sonnet-4-5-20250929-v1:0
      vertex: claude-sonnet-4-5@20250929
    needs_inference_profile: true

  - id: claude-opus-4-1-20250805
    aliases: [claude-opus-4-1]
    display_name: Claude Opus 4.1
    line: opus
    released: "2025-08-05"
    deprecated: "2026-06-05"
    retires: "2026-08-05"
    context_window: 200000
    max_output_tokens: 32000
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    tool_prompt: { unforced: 313, forced: 315 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [] }
    sampling: temperature_or_top_p
    forced_tool: true
    prefill: true
    system_messages: false
    features:
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: true
      web_search: true
      code_execution: true
      context_editing: true
      compaction: false
    refused_tool_types: &refused-by-4
      - computer_20241022
      - bash_20241022
      - text_editor_20241022
      - computer_20251124
      - computer_toolset_20260801
      - browser_toolset_20260801
      - tool_search_tool_bm25
      - tool_search_tool_bm25_20251119
      - tool_search_tool_regex
      - tool_search_tool_regex_20251119
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-1-20250805-v1:0
      vertex: claude-opus-4-1@20250805

  - id: claude-opus-4-20250514
    aliases: [claude-opus-4-0, claude-4-opus-20250514]
    display_name: Claude Opus 4
    line: opus
    released: "2025-05-22"
    deprecated: "2026-04-14"
    retires: "2026-06-15"
    context_window: 200000
    max_output_tokens: 32000
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    tool_prompt: { unforced: 313, forced: 315 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: &features-4
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: false
      web_search: true
      code_execution: true
      context_editing: true
      compaction: false
    refused_tool_types: *refused-by-4
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-opus-4-20250514-v1:0
      vertex: claude-opus-4@20250514

  - id: claude-sonnet-4-20250514
    aliases: [claude-sonnet-4-0, claude-4-sonnet-20250514]
    display_name: Claude Sonnet 4
    line: sonnet
    released: "2025-05-22"
    deprecated: "2026-04-14"
    retires: "2026-06-15"
    context_window: 200000
    max_output_tokens: 64000
    raised_limits:
      - { beta: context-1m-2025-08-07, context_window: 1000000 }
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    tool_prompt: { unforced: 313, forced: 315 }
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      default_display: summarized
      prefix_binding: never
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-4
    refused_tool_types: *refused-by-4
    refused_parameters: [fast_speed, inference_geo, task_budget]
    advisor_rank: 0
    image_limits: { edge: 1568, tiles: 1568 }
    platform_ids:
      bedrock: anthropic.claude-sonnet-4-20250514-v1:0
      vertex: claude-sonnet-4@20250514

  - id: claude-3-7-sonnet-20250219
    aliases: [claude-3-7-sonnet-latest]
    display_name: Claude Sonnet 3.7
    line: sonnet
    released: "2025-02-24"
    deprecated: "2025-10-28"
    retires: "2026-02-19"
    context_window: 200000
    max_output_tokens: 64000
    raised_limits:
      - { beta: output-128k-2025-02-19, max_output_tokens: 128000 }
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    thinking:
      types: [enabled, disabled]
      default_type: disabled
      prefix_binding: never
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: &features-3-7
      image_input: true
      pdf_input: true
      citations: true
      batch: true
      structured_outputs: false
      web_search: true
      code_execution: true
      compaction: false
    platform_ids:
      bedrock: anthropic.claude-3-7-sonnet-20250219-v1:0
      vertex: claude-3-7-sonnet@20250219

  - id: claude-3-5-haiku-20241022
    aliases: [claude-3-5-haiku-latest]
    display_name: Claude Haiku 3.5
    line: haiku
    released: "2024-11-04"
    deprecated: "2025-12-19"
    retires: "2026-02-19"
    context_window: 200000
    max_output_tokens: 8192
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 2048
    tokenizer: claude-3
    tool_prompt: { unforced: 264, forced: 355 }
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: &features-3-5
      image_input: true
      pdf_input: true
      batch: true
      structured_outputs: false
    platform_ids:
      bedrock: anthropic.claude-3-5-haiku-20241022-v1:0
      vertex: claude-3-5-haiku@20241022

  - id: claude-3-5-sonnet-20241022
    aliases: [claude-3-5-sonnet-latest]
    display_name: Claude Sonnet 3.5
    line: sonnet
    released: "2024-10-22"
    deprecated: "2025-08-13"
    retires: "2025-10-28"
    context_window: 200000
    max_output_tokens: 8192
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-3-5

  - id: claude-3-5-sonnet-20240620
    display_name: Claude Sonnet 3.5 (June 2024)
    line: sonnet
    released: "2024-06-20"
    deprecated: "2025-08-13"
    retires: "2025-10-28"
    context_window: 200000
    max_output_tokens: 8192
    max_images: 100
    max_pdf_pages: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-3-5

  - id: claude-3-haiku-20240307
    display_name: Claude Haiku 3
    line: haiku
    deprecated: "2026-02-19"
    retires: "2026-04-20"
    context_window: 200000
    max_output_tokens: 4096
    max_images: 100
    min_cache_tokens: 2048
    tokenizer: claude-3
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: &features-3
      image_input: true
      structured_outputs: false

  - id: claude-3-opus-20240229
    aliases: [claude-3-opus-latest]
    display_name: Claude Opus 3
    line: opus
    deprecated: "2025-06-30"
    retires: "2026-01-05"
    context_window: 200000
    max_output_tokens: 4096
    max_images: 100
    min_cache_tokens: 1024
    tokenizer: claude-3
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-3

  - id: claude-3-sonnet-20240229
    display_name: Claude Sonnet 3
    line: sonnet
    deprecated: "2025-01-21"
    retires: "2025-07-21"
    context_window: 200000
    max_output_tokens: 4096
    max_images: 100
    tokenizer: claude-3
    thinking: { types: [disabled], default_type: disabled }
    effort: { levels: [] }
    sampling: any
    forced_tool: true
    prefill: true
    system_messages: false
    features: *features-3

  - id: claude-2.1
    display_name: Claude 2.1
    deprecated: "2025-01-21"
    retires: "2025-07-21"
    context_window: 200000
    max_output_tokens: 4096
    features:
      image_input: false

  - id: claude-2.0
    display_name: Claude 2
    deprecated: "2025-01-21"
    retires: "2025-07-21"
    context_window: 100000
    max_output_tokens: 4096
    features:
      image_input: false

  - id: claude-instant-1.2
    display_name: Claude Instant 1.2
    deprecated: "2024-09-04"
    retires: "2024-11-06"
    context_window: 100000
    max_output_tokens: 4096
    features:
      image_input: false

  - id: claude-instant-1.1
    display_name: Claude Instant 1.1
    deprecated: "2024-09-04"
    retires: "2024-11-06"

  - id: claude-instant-1.0
    display_name: Claude Instant 1.0
    deprecated: "2024-09-04"
    retires: "2024-11-06"

  - id: claude-1.3
    display_name: Claude 1.3
    deprecated: "2024-09-04"
    retires: "2024-11-06"

  - id: claude-1.2
    display_name: Claude 1.2
    deprecated: "2024-09-04"
    retires: "2024-11-06"

  - id: claude-1.1
    display_name: Claude 1.1
    deprecated: "2024-09-04"
    retires: "2024-11-06"

  - id: claude-1.0
    display_name: Claude 1.0
    deprecated: "2024-09-04"
    retires: "2024-11-06"

# Dollars for a million tokens; see zerolayer/models/v1/prices.proto. The token prices are those of
# November 2026, and the factors those of August 2026. Claude 3 and the long prompts of Sonnet 4 and
# 4.5 are from an earlier edition, and Sonnet 3 and 3.5 from @pydantic/genai-prices 0.1.13.
# No price of the 5.6 models was found.
prices:
  date: "2027-01-04"
  source: platform.claude.com/docs, the pages on pricing, prompt caching and refusals
  defaults:
    { batch_factor: 0.5, fast_factor: 2, us_factor: 1.1, regional_factor: 1.1, web_search: 10 }
  billed_refusals: [bio, frontier_llm, reasoning_extraction]
  models:
    claude-fable-5-2:
      &price-fable-5-2 {
        input: 8,
        cache_write_5m: 10,
        cache_write_1h: 16,
        cache_read: 0.20,
        output: 40,
      }
    claude-mythos-5-2: *price-fable-5-2
    claude-haiku-5-5:
      input: 0.10
      cache_write_5m: 0.125
      cache_write_1h: 0.20
      cache_read: 0.01
      output: 0.50
      long_prompt:
        above: 100000
        input: 0.50
        cache_write_5m: 0.625
        cache_write_1h: 1
        cache_read: 0.05
        output: 2.50
    claude-sonnet-5-5:
      { input: 2, cache_write_5m: 2.50, cache_write_1h: 4, cache_read: 0.10, output: 10 }
    claude-opus-5-5:
      { input: 4, cache_write_5m: 5, cache_write_1h: 8, cache_read: 0.20, output: 20 }
    claude-fable-5-1:
      &price-fable-5-1 {
        input: 10,
        cache_write_5m: 12.50,
        cache_write_1h: 20,
        cache_read: 0.25,
        output: 50,
      }
    claude-mythos-5-1: *price-fable-5-1
    claude-sonnet-5:
      { input: 2, cache_write_5m: 2.50, cache_write_1h: 4, cache_read: 0.20, output: 10 }
    claude-fable-5:
      &price-fable-5 {
        input: 10,
        cache_write_5m: 12.50,
        cache_write_1h: 20,
        cache_read: 1,
        output: 50,
      }
    claude-mythos-5: *price-fable-5
    claude-opus-5:
      &price-opus-5 {
        input: 5,
        cache_write_5m: 6.25,
        cache_write_1h: 10,
        cache_read: 0.50,
        output: 25,
      }
    claude-opus-4-8: *price-opus-5
    claude-opus-4-7: *price-opus-5
    claude-opus-4-5-20251101: *price-opus-5
    claude-opus-4-6:
      input: 5
      cache_write_5m: 6.25
      cache_write_1h: 10
      cache_read: 0.50
      output: 25
      fast_factor: 1
    claude-sonnet-4-6:
      { input: 3, cache_write_5m: 3.75, cache_write_1h: 6, cache_read: 0.30, output: 15 }
    claude-haiku-4-5-20251001:
      { input: 1, cache_write_5m: 1.25, cache_write_1h: 2, cache_read: 0.10, output: 5 }
    claude-sonnet-4-5-20250929:
      input: 3
      cache_write_5m: 3.75
      cache_write_1h: 6
      cache_read: 0.30
      output: 15
      long_prompt:
        above: 200000
        input: 6
        cache_write_5m: 7.50
        cache_write_1h: 12
        cache_read: 0.60
        output: 22.50
    claude-opus-4-1-20250805: &price-opus-4-1
      input: 15
      cache_write_5m: 18.75
      cache_write_1h: 30
      cache_read: 1.50
      output: 75
      regional_factor: 1
    claude-opus-4-20250514: *price-opus-4-1
    claude-3-opus-20240229: *price-opus-4-1
    claude-sonnet-4-20250514:
      input: 3
      cache_write_5m: 3.75
      cache_write_1h: 6
      cache_read: 0.30
      output: 15
      regional_factor: 1
      long_prompt:
        above: 200000
        input: 6
        cache_write_5m: 7.50
        cache_write_1h: 12
        cache_read: 0.60
        output: 22.50
    claude-3-7-sonnet-20250219: &price-3-7-sonnet
      input: 3
      cache_write_5m: 3.75
      cache_write_1h: 6
      cache_read: 0.30
      output: 15
      regional_factor: 1
    claude-3-5-sonnet-20241022: *price-3-7-sonnet
    claude-3-5-sonnet-20240620: *price-3-7-sonnet
    claude-3-sonnet-20240229: *price-3-7-sonnet
    claude-3-5-haiku-20241022:
      input: 0.80
      cache_write_5m: 1
      cache_write_1h: 1.60
      cache_read: 0.08
      output: 4
      regional_factor: 1
    claude-3-haiku-20240307:
      input: 0.25
      cache_write_5m: 0.30
      cache_write_1h: 0.50
      cache_read: 0.03
      output: 1.25
      regional_factor: 1

# From each platform's page in Anthropic's documentation, and from its official SDK. Where a page
# lists the toolsets as "not currently available", they may have arrived since. Bedrock is not listed
# for on-demand compaction, but pydantic-ai reports that it works there.
platforms:
  - id: bedrock
    display_name: Amazon Bedrock
    body_version: bedrock-2023-05-31
    headers_in_body: true
    profile_prefixes: [global, us, eu, jp, apac]
    max_body_bytes: 20971520
    max_image_bytes: 5242880
    lacks:
      - batches
      - models_api
      - files
      - url_sources
      - web_fetch
      - code_execution
      - advisor
      - skills
      - mcp_connector
      - programmatic_tool_calls
      - fallbacks
      - diagnostics
      - fast_speed
      - web_search
      - automatic_caching
    may_lack: [toolsets, on_demand_compaction]
    # Claude Code sends these to whatever it takes for the Claude API. The lists of betas follow
    # public error reports, as no platform's documentation has one.
    refused_betas:
      - advisor-tool-2026-03-01
      - extended-cache-ttl-2025-04-11
      - fast-mode-2026-02-01
      - oauth-2025-04-20
      - prompt-caching-scope-2026-01-05
      - redact-thinking-2026-02-12
    beta_names: &cloud-beta-names
      advanced-tool-use-2025-11-20: tool-search-tool-2025-10-19

  - id: bedrock-mantle
    display_name: Amazon Bedrock (Mantle)
    max_image_bytes: 5242880
    lacks:
      - batches
      - models_api
      - files
      - url_sources
      - web_fetch
      - code_execution
      - advisor
      - skills
      - mcp_connector
      - programmatic_tool_calls
      - fallbacks
      - diagnostics
      - fast_speed
      - web_search
    may_lack: [toolsets, structured_outputs, on_demand_compaction]
    lacks_models: [claude-fable-5-2, claude-mythos-5-2]
    refused_betas:
      - advisor-tool-2026-03-01
      - fast-mode-2026-02-01
      - oauth-2025-04-20
      - prompt-caching-scope-2026-01-05
    beta_names: *cloud-beta-names

  - id: vertex
    display_name: Vertex AI
    body_version: vertex-2023-10-16
    max_body_bytes: 31457280
    max_image_bytes: 5242880
    lacks:
      - batches
      - models_api
      - files
      - url_sources
      - web_fetch
      - code_execution
      - advisor
      - skills
      - mcp_connector
      - programmatic_tool_calls
      - fallbacks
      - diagnostics
    refused_betas: [advisor-tool-2026-03-01, oauth-2025-04-20, prompt-caching-scope-2026-01-05]
    beta_names: *cloud-beta-names

  # A deployment that is hosted on Azure lacks more than one that Anthropic hosts.
  - id: foundry
    display_name: Microsoft Foundry
    lacks: [batches, models_api, advisor, fallbacks, diagnostics]
    may_lack:
      - files
      - web_search
      - web_fetch
      - code_execution
      - skills
      - mcp_connector
      - programmatic_tool_calls
      - structured_outputs
      - toolsets

  - id: aws
    display_name: Claude Platform on AWS
    lacks: [fast_speed, diagnostics]
    may_lack: [toolsets]
