export const TABS = {
  factions: 'Lists and types',
  types: 'Types for any list',
  items: 'Items and prices',
  equipmentLists: 'Equipment lists',
  skillLists: 'Skills and spells',
  addLists: 'Paste or open',
};

/** Whether the editor's page of this name is one of these. */
export const isListsPage = (page: string): boolean => Object.hasOwn(TABS, page);
