<!-- @component Several choices from a list: those made are chips, and a menu adds another. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Named } from "$lib/views";

  let {
    label,
    options,
    chosen = $bindable(),
  }: { label: string; options: Named[]; chosen: string[] } = $props();

  const nameOf = (id: string): string => options.find((option) => option.id === id)?.name ?? id;

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    if (menu.value) chosen = [...chosen, menu.value];
    menu.value = "";
  }
</script>

<div class="field">
  <span>{label}</span>
  <select aria-label={label} onchange={add}>
    <option value="">{t("Add…")}</option>
    {#each options.filter(({ id }) => !chosen.includes(id)) as { id, name } (id)}<option value={id}>
        {name}
      </option>{/each}
  </select>
  {#if chosen.length}
    <div class="row">
      {#each chosen as id, n (n)}
        <button
          type="button"
          class="small"
          aria-label={t("Remove {name}", { name: nameOf(id) })}
          onclick={() => (chosen = chosen.filter((each) => each !== id))}
        >
          {nameOf(id)}<Icon name="close" size={14} />
        </button>
      {/each}
    </div>
  {/if}
</div>
