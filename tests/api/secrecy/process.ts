export const samples = { 'Query.processDiagram': [{ game: { twentyOne: {} } }] };
