export function Toggle(props: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="setting">
      {props.label}
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
