const known = new Map<string, Intl.NumberFormat>();

/** Numbers as one language writes and types them. */
export class Format {
  constructor(private readonly language: string) {}

  private write(value: number, least: number, most: number, useGrouping: boolean): string {
    if (least === 0 && !useGrouping && value >= 0 && Number.isInteger(value)) return String(value);
    const key = `${this.language} ${least} ${most} ${useGrouping}`;
    const options = { minimumFractionDigits: least, maximumFractionDigits: most, useGrouping };
    const format = known.get(key) ?? new Intl.NumberFormat(this.language, options);
    known.set(key, format);
    return format.format(Math.abs(value) < 0.5 * 10 ** -most ? 0 : value).replace("-", "−");
  }

  number = (value: number, most = 6): string => this.write(value, 0, most, Math.abs(value) >= 10_000);

  fixed = (value: number, digits: number): string => this.write(value, digits, digits, Math.abs(value) >= 10_000);

  /** As it is shown in a field, where it must read back the same. */
  typed = (value: number | undefined): string => (value === undefined ? "" : this.write(value, 0, 9, false));

  signed = (value: number, most = 6): string => (value >= 0.5 * 10 ** -most ? "+" : "") + this.number(value, most);

  /** Never rounds a near certainty into a certainty. */
  percent = (value: number, most = 1): string => {
    const least = 10 ** -most;
    const sign = this.language === "fr" ? "\u202f%" : "%";
    if (value > 1e-7 && value < least / 2) return `<${this.number(least)}${sign}`;
    if (value < 100 - 1e-7 && value > 100 - least / 2) return `>${this.number(100 - least)}${sign}`;
    return this.number(value, most) + sign;
  };

  /** Takes either decimal mark. In English, `1,200` is twelve hundred. */
  read = (text: string): number | undefined => {
    const bare = text.replace(/\s|%\s*$/g, "").replace("−", "-");
    const isGrouped = this.language === "en" && /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare);
    const plain = isGrouped ? bare.replaceAll(",", "") : bare.replace(",", ".");
    return /^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
  };
}
