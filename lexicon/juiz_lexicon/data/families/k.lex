format: 1
# Word families whose root starts with K.

[families]
karaokê: caraoquê, videokê
kart: kartódromo, kartismo, kartista
ketchup: catchup
kiwi: quiuí, kiwizeiro

# Words with no relative, whatever they look like
kit
