format: 1
# Word families whose root starts with H.

[families]
hábil: habilidade, habilidoso, inábil, inabilidade, ?habilitar
habilitar: desabilitar, habilitação, reabilitar, reabilitação, inabilitar
habitar: habitação, habitacional, habitante, habitat, habitável, inabitável, desabitado, coabitar
hábito: habitual, habituar, desabituar
hacker: hackear
Haiti: haitiano
hálito: halitose
haltere: halterofilia, halterofilismo, halterofilista, halter
Hamburgo: hamburguês, ?hambúrguer
hambúrguer: hamburgueria, x-búrguer, cheeseburger, búrguer, burger
hangar: hangaragem
harmonia: harmônico, harmônica, harmonioso, harmonização, harmonizar, desarmonia, ?filarmônica
harpa: harpista
haste: hastear, hasteamento
Havaí: havaiano, havaiana, havaianas
haver: ?reaver
hebreu: hebraico
hedonismo: hedonista
hegemonia: hegemônico
hélice: helicoidal, ?helicóptero
helicóptero: heliporto, heliponto
hematologia: hematologista, hematológico
hemofilia: hemofílico
hemorragia: hemorrágico
hepático: hepatite, hepatologista
herança: herdar, herdeiro, hereditário, hereditariedade, deserdar, ?herdade
Hércules: hercúleo
heresia: herege, herético
herói: heroína, heroico, heroísmo, super-herói, anti-herói
hesitar: hesitação, hesitante
heterogêneo: heterogeneidade
heterossexual: hétero, heterossexualidade
hexágono: hexagonal
hibernar: hibernação
híbrido: hibridismo
hidratar: desidratar, desidratação, hidratação, hidratante, hidrato, reidratar, desidratado
hidro: hídrico, hidráulico, hidrelétrica, hidroelétrica, hidrovia, hidromassagem, hidroginástica, hidroavião, hidrante, hidrômetro, hidrografia, hidrologia, hidrelétrico, hidrográfico, ?hidratar
hidrogênio: hidrogenado
hiena: hienídeo
hierarquia: hierárquico, hierarquizar
hífen: hifenizar
higiene: higiênico, higienização, higienizar, higienista
hilário: hilariante
hindu: hinduísmo, hinduísta, ?hindi
hino: hinário
hipismo: hípico, hípica, hipódromo
hipnose: hipnótico, hipnotizar, hipnotizador, hipnotismo, hipnoterapia
hipocrisia: hipócrita
hipoteca: hipotecar, hipotecário
hipótese: hipotético
hippie: hipponga, riponga
hispânico: hispano
histeria: histérico, histerismo
história: historiador, historial, histórico, historieta, historiografia, pré-história, pré-histórico, ?estória
Holanda: holandês
holograma: holográfico, holografia
homem: homenzarrão, hombridade, hominídeo, lobisomem, super-homem, ?humano
homenagem: homenagear
homeopatia: homeopata, homeopático
homicídio: homicida
homofobia: homofóbico
homogêneo: homogeneidade, homogeneizar
homologar: homologação
homônimo: homonímia
homossexual: homossexualidade, homossexualismo
Honduras: hondurenho
honesto: desonesto, desonestidade, honestidade
honra: honrar, honraria, honroso, honradez, desonra, desonrar, honorável, ?honorário
hora: horário, horista
horizonte: horizontal
hormônio: hormona, hormonal
horror: horrendo, horrível, horroroso, horrorizar, horripilante
horta: horto, hortaliça, horticultura, horticultor, hortelão, hortifrúti, hortícola
hóspede: hospedagem, hospedar, hospedeiro, hospedaria, ?hospitaleiro, ?hospitalidade
hospital: hospitalar, hospitalização, hospitalizar, hospitalizado
hospitaleiro: hospitalidade
hostil: hostilidade, hostilizar
hotel: hotelaria, hoteleiro
humano: desumano, desumanidade, desumanização, humanidade, humanismo, humanista, humanitário, humanização, humanizar, humanoide
humilde: humildade, ?humilhar
humilhar: humilhação, humilhante
humor: humorado, humorista, humorístico, humorismo, bem-humorado, mal-humorado
Hungria: húngaro

# Words with no relative, whatever they look like
hall
halo
hamster
harpia
hélio
hera
hidra
hipopótamo
horda
horóscopo
hortelã
hortênsia
hospício
hóstia
