import { t } from "../i18n";
import { Waiting } from "./Waiting";

/** Stands in for an answer that has not come, or could not. */
export const Pending = ({ problem }: { problem?: string }) =>
  problem ? <p class="problem">{problem}</p> : <Waiting label={t("Working…")} />;
