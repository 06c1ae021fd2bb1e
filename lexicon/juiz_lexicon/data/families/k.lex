format: 1
# Word families, letter K. A few words stand under a root of another letter.

[families]
caratê: karatê, karateca, carateca
kart: kartódromo, kartismo, kartista
kit
