import type { RefusalCode } from "../game/refusal.ts";

/** Why nothing happened. Programs go by `code`, or by the finer `reason` and its `params`. `message` is for a person. */
export interface Refusal {
  code: RefusalCode;
  reason: string;
  params: Record<string, unknown>;
  message: string;
}

/** Gives the function that makes refusals from a group of messages, whose keys are the reasons. */
export function refusalsFrom<Group extends Record<string, (values: never) => string>>(
  group: Group,
): <Reason extends keyof Group & string>(
  code: RefusalCode,
  reason: Reason,
  ...params: Parameters<Group[Reason]>
) => Refusal {
  return (code, reason, ...[params]) => {
    const message: Group[typeof reason] = group[reason];
    return { code, reason, params: params ?? {}, message: message(params) };
  };
}
