format: 1
# Microbes, which are no animals but may appear on animal cards.

[geral]
micróbio, microrganismo, micro-organismo, microorganismo, germe | also: animal | fam: microbiano, microbiologia | tr: microbe, germ, microorganism; microbio, germen; microbe; microbo; Mikrobe, Keim
+bactéria | is: micróbio | fam: bacteriano, bactericida, bacteriologia
+vírus | is: micróbio | fam: viral, virose
protozoário | is: micróbio | tr: protozoan; protozoo; protozoaire; protozoo; Urtierchen
ameba | is: protozoário | fam: amebíase | tr: amoeba; ameba; amibe; ameba; Amöbe
paramécio | is: protozoário
giárdia | is: protozoário, parasita (micróbio)
tripanossomo, tripanossoma, Trypanosoma cruzi | is: protozoário, parasita (micróbio)
plasmódio | is: protozoário, parasita (micróbio)
toxoplasma | is: protozoário, parasita (micróbio)
leishmânia | is: protozoário, parasita (micróbio)
parasita (micróbio), parasito | also: animal

# Bacteria
bacilo | is: bactéria | tr: bacillus; bacilo; bacille; bacillo; Bazillus
lactobacilo | is: bacilo
bacilo de Koch | is: bacilo
salmonela, salmonella | is: bactéria
estreptococo | is: bactéria
pneumococo | is: estreptococo
estafilococo | is: bactéria
meningococo | is: bactéria
gonococo | is: bactéria
Escherichia coli, E. coli | is: coliforme
coliforme | is: bactéria
Helicobacter pylori, H. pylori | is: bactéria
vibrião | is: bactéria
clamídia | is: bactéria
cianobactéria | is: bactéria
superbactéria | is: bactéria

# Viruses
coronavírus, corona | is: vírus | tr: coronavirus; coronavirus; coronavirus; coronavirus; Coronavirus
SARS-CoV-2, covid, covid-19 | is: coronavírus
HIV, VIH, ~vírus da aids | is: retrovírus
retrovírus | is: vírus
influenza, ~vírus da gripe | is: vírus
H1N1 | is: influenza
ebola, ébola | is: vírus
zika vírus, zika | is: vírus
~vírus da chikungunya, chikungunya | is: vírus
~vírus da dengue | is: vírus
~vírus da raiva | is: vírus
herpes, herpesvírus | is: vírus
HPV, papilomavírus | is: vírus
rotavírus | is: vírus
adenovírus | is: vírus
hantavírus | is: vírus
bacteriófago | is: vírus
