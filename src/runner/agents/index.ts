import type { AgentName } from '../../api/agent.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { geminiCli } from './gemini-cli.js';
import type { Launcher } from './launcher.js';
import { opencode } from './opencode.js';

export const LAUNCHERS: Record<AgentName, Launcher> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  opencode,
};
