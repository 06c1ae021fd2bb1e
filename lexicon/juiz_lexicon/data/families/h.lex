format: 1
# Word families, letter H. A few words stand under a root of another letter.

[families]
hábil: habilidade, habilidoso, inábil, inabilidade, ?habilitar
habilitar: habilitação, reabilitar, reabilitação, desabilitar, inabilitar
habitar: habitação, habitacional, habitante, habitat, habitável, inabitável, desabitado, coabitar
hábito: habitual, habituar, desabituar
hacker: hackear
Haiti: haitiano
hálito: halitose
haltere: halterofilia, halterofilismo, halterofilista
hambúrguer: hamburgueria, x-búrguer, cheeseburger
harmonia: harmônico, harmônica, harmonioso, harmonização, harmonizar, desarmonia, ?filarmônica
harpa: harpista
harpia
haste: hastear, hasteamento
Havaí: havaiano
haver: ?reaver
hebreu: hebraico
hedonismo: hedonista
hegemonia: hegemônico
hélice: helicoidal, ?helicóptero
helicóptero: heliporto, heliponto
hélio
hematologia: hematologista, hematológico
hemofilia: hemofílico
hemorragia: hemorrágico
hepático: hepatite, hepatologista
hera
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
hidra
hidratar: hidratação, hidratante, hidrato, desidratar, desidratação, reidratar
hidro: hídrico, hidráulico, hidrelétrica, hidroelétrica, hidrovia, hidromassagem, hidroginástica, hidroavião, hidrante, hidrômetro, hidrografia, hidrologia, ?hidratar
hidrogênio: hidrogenado
hierarquia: hierárquico, hierarquizar
hífen: hifenizar
higiene: higiênico, higienização, higienizar, higienista
hilário: hilariante
hindu: hinduísmo, hinduísta, ?hindi
hino: hinário
hipismo: hípico, hípica, hipódromo
hipnose: hipnótico, hipnotizar, hipnotizador, hipnotismo, hipnoterapia
hipocrisia: hipócrita
hipopótamo
hipoteca: hipotecar, hipotecário
hipótese: hipotético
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
homossexual: homossexualidade, homossexualismo
Honduras: hondurenho
honesto: honestidade, desonesto, desonestidade
honra: honrar, honraria, honroso, honradez, desonra, desonrar, honorável, ?honorário
hora: horário, horista
horda
horizonte: horizontal
hormônio: hormona, hormonal
horóscopo
horror: horrendo, horrível, horroroso, horrorizar, horripilante
horta: horto, hortaliça, horticultura, horticultor, hortelão, hortifrúti, hortícola
hortelã
hortênsia
hóspede: hospedagem, hospedar, hospedeiro, hospedaria, ?hospitaleiro, ?hospitalidade
hospitaleiro: hospitalidade
hospício
hospital: hospitalar, hospitalização, hospitalizar
hóstia
hostil: hostilidade, hostilizar
hotel: hotelaria, hoteleiro
humano: humanidade, humanismo, humanista, humanitário, humanização, humanizar, humanoide, desumano, desumanidade
humilde: humildade, ?humilhar
humilhar: humilhação, humilhante
humor: humorado, humorista, humorístico, humorismo, bem-humorado, mal-humorado
Hungria: húngaro
