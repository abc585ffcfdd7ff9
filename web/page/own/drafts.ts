/** What the reader has written in each form, so that changing the form or closing it loses nothing. */
import type { JudgedSearch } from "../../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { KindName } from "../../../wasm/api/types.ts";
import { recall, remember } from "../storage.ts";
import type { Coding } from "./coding.ts";

type Form = OwnSearch["form"];

const keyOf = (kind: KindName, form: Form) => `own.1.${kind}.${form}`;

export function starterOf(coding: typeof Coding, kind: KindName, form: Form, search: JudgedSearch): OwnSearch {
  const judgedAs = "auto";
  if (form === "log") return { form, judgedAs, source: "" };
  if (form === "estimate") return { form, judgedAs: "astar", source: coding.ESTIMATE_STARTER };
  return { form, judgedAs, source: coding.COUNTING_STARTERS[kind]?.[form] ?? coding.STARTERS[form][search] };
}

export const keepDraft = (kind: KindName, own: OwnSearch): void =>
  remember("sessionStorage", keyOf(kind, own.form), JSON.stringify(own));

export const draftOf = (kind: KindName, form: Form): OwnSearch | undefined =>
  JSON.parse(recall("sessionStorage", keyOf(kind, form)) ?? "null") ?? undefined;
