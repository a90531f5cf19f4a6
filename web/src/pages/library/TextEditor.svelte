<!-- @component One trait or special power to type in, with what the compiler makes of it. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { TextView } from "$lib/views";
  import type { SourceText } from "./source";

  interface Props {
    text: SourceText;
    compiled: TextView | undefined;
    onremove: () => void;
  }

  let { text = $bindable(), compiled, onremove }: Props = $props();

  const kinds = $derived({
    [text.type]: compiled?.type_name ?? text.type,
    trait: t("Trait"),
    speed: t("Special speed power"),
    attack: t("Special attack power"),
    defense: t("Special defense power"),
    damage: t("Special damage power"),
    costed_trait: t("Costed trait"),
    rally_trait: t("Rally trait"),
    plus_plot_points: t("Gains plot points"),
    minus_plot_points: t("Spends plot points"),
    equipment: t("Effect when equipped"),
  });
</script>

<div class="stack text">
  <div class="row">
    <select aria-label={t("Kind of text")} bind:value={text.type}>
      {#each Object.entries(kinds) as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
    <input
      class="name"
      aria-label={t("Name of the text")}
      placeholder={t("Name of the text")}
      bind:value={text.name}
    />
    {#if text.type === "costed_trait"}
      <input
        type="number"
        min="0"
        aria-label={t("Points")}
        placeholder={t("Points")}
        bind:value={text.point_value}
      />
    {:else if text.type === "rally_trait"}
      <input
        type="number"
        min="1"
        max="6"
        aria-label={t("Rally die")}
        placeholder={t("Rally die")}
        bind:value={text.rally_die}
      />
      <select aria-label={t("Whose attack rolls")} bind:value={text.rally_type}>
        <option value="friendly">{t("Friendly attack rolls")}</option>
        <option value="opposing">{t("Opposing attack rolls")}</option>
        <option value="all">{t("All attack rolls")}</option>
      </select>
    {:else if text.type.endsWith("plot_points")}
      <input size="6" aria-label={t("Plot points")} placeholder="+1" bind:value={text.plot_points} />
    {/if}
    <button type="button" class="quiet icon" aria-label={t("Remove this text")} onclick={onremove}>
      <Icon name="trash" />
    </button>
  </div>
  <textarea
    rows="3"
    aria-label={t("Card text")}
    placeholder={t("Type it as it is printed.")}
    bind:value={text.description}></textarea>
  <p class="small" role="status">
    {#if compiled && text.description.trim()}
      <StatusMark status={compiled.status} />
      {compiled.status === "by_hand"
        ? t(
            "The game cannot read this wording. It will show the text, and you apply it with the hand controls.",
          )
        : compiled.reading}
    {/if}
  </p>
  {#if text.reading || (compiled && compiled.status !== "automatic")}
    <details class="small">
      <summary>{t("Write its effect as a reading")}</summary>
      <textarea
        class="reading"
        rows="4"
        spellcheck="false"
        aria-label={t("Reading")}
        bind:value={text.reading}></textarea>
    </details>
  {/if}
</div>

<style>
  .text {
    --gap: 0.4rem;
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  .name {
    flex: 1 1 8rem;
  }
  [type="number"] {
    width: 6.5rem;
  }
  .reading {
    width: 100%;
    font-family: var(--mono);
  }
</style>
