format: 2
# Everyday synonyms and near-synonyms of animals, on which fair tables split.

[animal]
+inseto | near: bicho
