// Building elements one by one is quicker at start-up than parsing HTML for them.
export default { compilerOptions: { runes: true, fragments: 'tree' } };
