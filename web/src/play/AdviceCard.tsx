import { useLayoutEffect, useRef } from "preact/hooks";
import { GuideLink } from "../app/Bar";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Prose } from "../ui/Prose";
import { Waiting } from "../ui/Waiting";
import { type Advice, advise } from "./advice";
import { focusBoard } from "./keyboard";

export const isPadHidden = () => !document.querySelector(".pad")?.clientHeight;

export function AdviceCard({ title, topic, alone, Body, ...words }: Advice) {
  // The card takes the focus, so that its buttons are a Tab away, and hands it back.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = card.current;
    element?.focus();
    return () => {
      if (element?.contains(document.activeElement)) focusBoard();
    };
  }, []);
  return (
    <section
      class={`card advice ${alone ? "alone" : ""}`}
      aria-label={t("Advice")}
      ref={card}
      tabIndex={-1}
    >
      <header>
        <h2>{title}</h2>
        {topic && <GuideLink topic={topic} />}
        <Button look="bare" icon="close" label={t("Close")} onClick={() => advise(null)} />
      </header>
      {Body ? <Body /> : <Words {...words} />}
    </section>
  );
}

function Words({ text, waiting, actions = [] }: Omit<Advice, "title">) {
  return (
    <>
      {waiting ? (
        <Waiting label={t("Looking…")} />
      ) : (
        <p class="scrolls" tabIndex={0}>
          <Prose text={text ?? ""} />
        </p>
      )}
      <div class="buttons">
        {actions.map(({ label, run }, index) => (
          <Button key={index} look={index ? "plain" : "primary"} label={label} onClick={run} />
        ))}
      </div>
    </>
  );
}
