/** The form for a new game. */
import { find, make, onSubmit, part } from "./dom";
import { type Engine, reasonOf } from "./engine";
import type { Preset, View } from "./protocol";

const TITLES: Record<string, string | undefined> = {
  marienbad: "Marienbad",
  matches: "Matches: take 1 or 2",
  21: "Twenty-one",
};

/** Starts that suit the boards, besides the library's presets. */
const OTHERS: readonly Preset[] = [
  { name: "Nim", rules: "nim", misere: false, startText: "3 4 5" },
  { name: "Kayles", rules: "kayles", misere: false, startText: "10" },
  { name: "Grundy\u2019s game", rules: "grundy", misere: false, startText: "11" },
  { name: "Wythoff\u2019s queen", rules: "wythoff", misere: false, startText: "9 7" },
  { name: "Staircase", rules: "staircase", misere: false, startText: "2 3 1 2 4" },
  { name: "Chomp", rules: "chomp", misere: false, startText: "6 6 6 6" },
  { name: "Cram", rules: "cram", misere: false, startText: "4 5" },
  { name: "Treblecross", rules: "treblecross", misere: false, startText: "11" },
];

export class Setup {
  private presets: readonly Preset[] = [];
  private readonly preset = find("preset", HTMLSelectElement);
  private readonly rules = find("own-rules", HTMLInputElement);
  private readonly rows = find("own-rows", HTMLInputElement);
  private readonly misere = find("misere", HTMLInputElement);
  private readonly opponent = find("opponent", HTMLSelectElement);
  private readonly first = find("first", HTMLSelectElement);

  constructor(
    private readonly referee: Engine,
    onStart: (view: View) => void,
  ) {
    this.preset.addEventListener("change", () => {
      const chosen = this.presets[this.preset.selectedIndex];
      if (chosen) this.fill(chosen);
    });
    for (const field of [this.rules, this.rows, this.misere, this.opponent])
      field.addEventListener("input", () => {
        this.follow();
      });
    onSubmit("setup", () => {
      this.forgetError();
      this.start().then(
        onStart,
        (error: unknown) => (part("setup-error").textContent = reasonOf(error)),
      );
    });
  }

  async load(): Promise<void> {
    const { presets, catalogue } = await this.referee.ask("games");
    this.presets = [...presets, ...OTHERS];
    const names = [...this.presets.map(({ name }) => TITLES[name] ?? name), "Your own"];
    this.preset.replaceChildren(...names.map((name) => make("option", {}, name)));
    part("catalogue").replaceChildren(...catalogue.map((value) => make("option", { value })));
  }

  forgetError(): void {
    part("setup-error").textContent = "";
  }

  reset(): void {
    find("setup", HTMLFormElement).reset();
    if (this.presets[0]) this.fill(this.presets[0]);
  }

  /** Makes the form show how this match began. */
  describe(view: View): void {
    this.opponent.value = view.twoPeople ? "friend" : String(view.level);
    this.opponent.value ||= "0";
    this.first.selectedIndex = view.first;
    this.fill({ ...view, name: "" });
  }

  /** In normal play, with the person first, against the opponent in the form. */
  startFrom(rules: string, startText: string): Promise<View> {
    this.first.selectedIndex = 0;
    this.fill({ name: "", rules, startText, misere: false });
    return this.start();
  }

  start(): Promise<View> {
    const friend = this.opponent.value === "friend";
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const settings = [
      this.misere.checked,
      friend,
      this.first.selectedIndex,
      friend ? 0 : this.opponent.value,
      seed,
    ];
    return this.referee.ask(
      "start",
      this.rules.value,
      this.rows.value.trim(),
      settings.map(Number).join("; "),
    );
  }

  private fill({ rules, startText, misere }: Preset): void {
    this.rules.value = rules;
    this.rows.value = startText;
    this.misere.checked = misere;
    this.follow();
  }

  /** Keeps the two menus true to the fields. */
  private follow(): void {
    this.forgetError();
    const shown = this.presets.findIndex(
      ({ rules, startText, misere }) =>
        rules === this.rules.value &&
        startText === this.rows.value &&
        misere === this.misere.checked,
    );
    this.preset.selectedIndex = shown < 0 ? this.presets.length : shown;
    const sides =
      this.opponent.value === "friend" ? ["Player 1", "Player 2"] : ["You", "The computer"];
    [...this.first.options].forEach((option, side) => (option.text = sides[side] ?? ""));
  }
}
