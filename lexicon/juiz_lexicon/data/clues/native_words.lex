format: 1
# Words of Portuguese that are far more frequent in another language, and so would pass for foreign.
[slang]
porre, trampa, manca, mossa, verga, aparte, embargo, campana, persona, descente, paquete, regalo
cardinal, esterno, seno, finita, grado, lato, campi, caractere, loro, velo, venta, roto
labor, gris, sinistra, cerrada, contento, intento, rasgos, sumamente, quereis, podeis
