/** A value, or the reason why there is none. Reasons are data; `text/` turns them into sentences. */
export type Result<Value, Problem> = {ok: true; value: Value} | {ok: false; problem: Problem};

export function accept<Value>(value: Value): {ok: true; value: Value} {
  return {ok: true, value};
}

export function refuse<const Problem>(problem: Problem): {ok: false; problem: Problem} {
  return {ok: false, problem};
}
