// How to start an agent. How to read what it prints is in src/diagnosis/formats.
import type { McpServer, Provider } from '../../api/agent.js';

/** One start of an agent. */
export interface Task {
  provider: Provider;
  /**
   * The proxy or a gateway, which stands for the root of the provider's own host, with no slash at its
   * end. Absent means the provider's own address.
   */
  baseURL?: string;
  /** The agent is to send PLACEHOLDER as its key. Otherwise it signs in with what the pod gives it. */
  hasProxy: boolean;
  region: string;
  model?: string;
  /** Never empty. It may differ from what the conversation began with. */
  instructions: string;
  mcpServers: Record<string, McpServer>;
  /** The user's own arguments. */
  args: string[];
  /** The container's variables. */
  env: NodeJS.ProcessEnv;
  home: string;
  /** An empty directory outside the workspace, for settings. */
  scratch: string;
}

export interface Launch {
  /** They must read the prompt from standard input, and resume a conversation if there is one. */
  args: string[];
  /** These win over the container's variables. */
  env: Record<string, string>;
  /** What to write first, by absolute path. None may lie in the checkout. */
  files?: Record<string, string>;
}

export interface Launcher {
  program: string;
  package: string;
  /** The version that the tests run. */
  version: string;
  /** The directories below HOME that hold its conversations. Each profile has its own. */
  conversationPaths: string[];
  /** The files of a checkout that it would rewrite by itself when it starts, as it would leave them. */
  ownEdits?: (checkout: string) => [path: string, content: string][];
  launch: (task: Task) => Launch;
}
