// How a model provider shows in an error. There are few providers, so they can be listed.
import { anyOf } from '../pattern.js';

/** Companies and gateways that serve models, and the ids of models. An agent's name is not among them. */
export const PROVIDER_NAME = anyOf(
  /anthropic|openai|chatgpt|gemini|genai|generative[_ -]?(?:language|ai)|vertex[_ -]?ai|aiplatform|(?:cloud )?code assist|bedrock|litellm|openrouter|\bgroq|mistral|deepseek|cerebras|\bcohere\b|ollama|\bvllm|\bxai\b|moonshot/,
  /\bqwen(?: oauth)?|dashscope|minimax|fireworks|perplexity|together[. ](?:ai|xyz|api|error)|sambanova|portkey|helicone|deepinfra|nebius|zhipu|\bz\.ai\b|opencode(?:'s api|\.ai)|cursor\.(?:com|sh)|githubcopilot|\bcapi ?error|api-inference|\breplicate api|\bllms?\b/,
  /\b(?:gpt|glm|kimi|grok|llama)-?[\dk]|\bclaude[- ](?:\d|opus|sonnet|haiku|api\b)|\bmodel (?:provider|call|request|api)|\b(?:invok|call)(?:e|ing)? (?:the )?model|\b(?:ai|model) (?:service|inference|gateway)/,
);

/** The exceptions of providers' SDKs and of the frameworks that wrap them, and their APIs' addresses. */
export const PROVIDER_API = anyOf(
  /(?:openai|anthropic|litellm|genai|groq|cohere|mistralai|ollama|together|langchain4j|springframework\.ai)\w{0,20}\.[\w.]{0,60}(?:Error|Exception|Timeout)/,
  /\b(?:openai|anthropic|gemini|vertexai|bedrock|openrouter)(?:API)?(?:Error|Exception)|\bAI_[a-z]{1,30}Error|\b(?:Model(?:HTTP|Throttled|Provider|RateLimit|API)|LLM\w{0,20}?)(?:Error|Exception)|\bCompletionError/,
  /\b(?:InvokeModel|Invoke(?:Inline)?Agent|Converse|ChatCompletions_)\w{0,20} operation|\bBedrock ?Runtime\b/,
  /\/(?:completions|v1\/(?:responses|embeddings))\b(?![./]\w)|, url: \S{1,200}\/responses\b|generateContent|(?:(?:\/\/[\w.-]{1,60}:\d{2,5}|gateway\S{0,60}|\s)\/(?:v1\/messages|api\/(?:chat|generate)))\b(?![./]\w)/,
);

/** The bodies and sentences that only a model's API answers with. Some tools pass them on alone. */
export const PROVIDER_BODY = anyOf(
  /\btype\W{1,6}error\W{1,8}error\W{1,8}type\W{1,6}\w{1,30}_error\b|\b(?:overloaded_error|context_length_exceeded|usage_limit_reached|model_not_found)\b/,
  /\b(?:input|output) tokens per (?:min|hour|day)|\b(?:maximum|model's|available) context (?:length|window|size)|\bprompt is too long|\bthe (?:model|engine) is (?:currently )?overloaded/,
  /\bexceeded your current quota, please check your plan|\bcredit balance is too low to access|\bspecified (?:\w+ )?API usage limits|\bfree-models-per-|\bcapacity may reset at|\bfor Inference Providers/,
  /^overloaded\W?$|\binvalid x-api-key|\bexpected either api_?key|\bBudget has been exceeded! Current cost|\berror from provider \(|\btoo many tokens, please wait/,
  /"code": ?"1[1-3]\d\d", ?"message"|\bYour limit will reset at \d{4}-|\bmodel (?:stream|returned an empty|response was blocked)|\b(?:stream|request) ended without (?:\w+ing (?:a|any) (?:chunk|event|message)|a finish)/,
);

/** Providers say these too, but so could any service. They count only if nobody else is named. */
export const SHARED_WORDING = anyOf(
  /\binsufficient_quota\b|\btokens per (?:min|hour|day)|\b(?:limit|capacity) (?:\w+ ){0,2}(?:for|on) (?:this )?model\b|\byou've hit your usage limit\.|\blimit [·∙•] resets |\binvalid access token or token expired/,
  /\bwould exceed (?:the|your) (?:\S+ )?rate limit|\bincorrect api key provided|(?<!\w )\bprovider returned error|\bthe usage limit has been reached|\bAPI(?:Connection|Timeout|Status|Call)\w{0,10}Error/,
);

/** Several SDKs are built alike, so these count only if the stack names nobody else either. No provider calls a rate limit an invalid request. */
export const SHARED_SDK_ERROR =
  /\b(?:rate_limit|authentication|permission|billing)_error\b|\binvalid_request_error\b(?<!rate.?limit.{0,200})(?!.{0,200}rate.?limit)|\bError code: \d{3} - [{[]|(?<![\w.])(?:RateLimit|InternalServer)Error: \d{3} /i;

/** A path in a stack, from the package's name on. */
export const PROVIDER_PACKAGE = anyOf(
  PROVIDER_NAME,
  /^(?:@ai-sdk|ai\/dist|together|google\/ai\/|claude_(?:agent|code)_sdk|huggingface_hub\/inference|(?:dev\.)?langchain4j|ruby_llm)/,
);
