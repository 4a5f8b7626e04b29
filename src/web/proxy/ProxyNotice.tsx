import { type ComponentChildren, type JSX, render } from "preact";
import { proxyMessages as text } from "../../messages/en/proxy.ts";
import type { ProxyProblem } from "../../protocol/proxy.ts";
import { storedSignal } from "../storage.ts";
import { tags } from "../tags.tsx";
import "./ProxyNotice.css";

const dismissed = storedSignal<ProxyProblem["kind"][]>("peril-proxy-dismissed", [], "sessionStorage");
const holder = document.createElement("div");
document.body.prepend(holder);

export function showProxyProblems(problems: ProxyProblem[]): void {
  render(<ProxyNotice problems={problems} />, holder);
}

function ProxyNotice({ problems }: { problems: ProxyProblem[] }): JSX.Element | null {
  const kinds = problems.map(({ kind }) => kind);
  if (kinds.every((kind) => dismissed.value.includes(kind))) return null;

  function dismiss(): void {
    dismissed.value = [...new Set([...dismissed.value, ...kinds])];
  }

  return (
    <section class="proxy-notice panel" aria-label={text.title()}>
      <div role="alert">
        <h2>{text.title()}</h2>
        {problems.map((problem) => (
          <p key={problem.kind}>{explanationOf(problem)}</p>
        ))}
      </div>
      <footer>
        <p>{text.forWhom()}</p>
        <button type="button" onClick={dismiss}>
          {text.dismiss()}
        </button>
      </footer>
    </section>
  );
}

function explanationOf(problem: ProxyProblem): ComponentChildren {
  if ("url" in problem) return text[problem.kind]({ ...tags, ...problem });
  return "proxy" in problem ? text.untrusted({ ...tags, ...problem }) : text[problem.kind](tags);
}
