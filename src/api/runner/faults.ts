// Why one of the runner's containers gave up. Its exit code says so, which holds no text of the pod's
// and is there even when the log is lost. A live pod can be older than its controller, so a code
// never changes its meaning.

export const FAULT_CODES = {
  // These pass by themselves.
  GitHostUnavailable: 10,
  RegistryUnavailable: 11,
  ProxyUnavailable: 12,
  Silent: 13,

  RepositoryNotFound: 20,
  GitCredentialMissing: 21,
  GitCredentialRefused: 22,
  RefNotFound: 23,
  NoDefaultBranch: 24,
  SubmoduleFailed: 25,
  CloneError: 26,

  PackageNotFound: 30,
  RegistryRefused: 31,
  InstallError: 32,
  ImageLacksGlibc: 33,
  ImageLacksGit: 34,

  WorkInStash: 40,
  WorkOnBranch: 41,
  WorkInWorktree: 42,
  WorkInSubmodule: 43,
  WorkOffBase: 44,
  NoFinalMessage: 45,
  /** The agent has not resolved a conflict between its work and people's commits. */
  ConflictsLeft: 47,

  SetupFailed: 50,
  VerifyFailed: 51,
  NeedsInput: 52,
  SecretInChanges: 53,
  MaxBudget: 54,
  WorkspaceFull: 55,
  ChangesTooLarge: 56,
  /** A fault of the runner itself. */
  RunnerError: 57,
} as const;
export type FaultName = keyof typeof FAULT_CODES;

// The cast is safe: these are the keys of the object above.
export const FAULT_NAMES = Object.keys(FAULT_CODES) as [FaultName, ...FaultName[]];

/** After SIGTERM. */
export const STOPPED_EXIT = 143;

export const faultOfExit = (exitCode: number | undefined): FaultName | undefined =>
  FAULT_NAMES.find((name) => FAULT_CODES[name] === exitCode);
