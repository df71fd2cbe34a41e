export const perCent = (chance, digits = 0) => `${(chance * 100).toFixed(digits)}%`;
