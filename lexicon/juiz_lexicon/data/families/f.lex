format: 1
# Word families whose root starts with F.

[families]
fábrica: fabricar, fabricação, fabricante, fabrico, fabril
fábula: fabuloso, fabulista
faca: facada, facão, faqueiro, esfaquear, faquinha
face: facial, ?faceta, ?fachada
fácil: facilidade, facilitar, facilitação, facilitador
facultar: facultativo
fadiga: fatigar, fatigante
fado: fadista
faísca: faiscar, faiscador
faixa: enfaixar, ciclofaixa
falar: fala, falador, falante, falatório, falação, falastrão
falcão: falcoaria, falcoeiro
falecer: falecido, falecimento
falha: falhar, falho, falhanço
falir: falência, falido
falso: falsidade, falsificar, falsificação, falsificador, falsário, ?falsete
falta: faltar, faltoso
fama: famoso, afamado, ?famigerado, ?difamar, ?infame
família: familiar, familiaridade, familiarizar
fanático: fanatismo, ?fã
fantasia: fantasiar, fantasioso, ?fantástico
fantasma: fantasmagórico
fantoche: fantochada
faraó: faraônico
farda: fardado, fardamento, fardão
farelo: esfarelar
faringe: faringite
farinha: farinheira, enfarinhar, farináceo, ?farofa
farmácia: farmacêutico, fármaco, farmacologia, farmacológico
faro: farejar, farejador
farofa: farofeiro, farofada
farol: faroleiro, farolete
farpa: farpado
farra: farrear, farrista
farrapo: esfarrapado, farroupilha
farsa: farsante
farto: fartar, fartura
fascínio: fascinar, fascinação, fascinante
fascismo: fascista
fatal: fatalidade, fatalista
fatia: fatiar, fatiador
fato: facto, factual
fator: fatorial, fatorar
fatura: faturar, faturamento
favela: favelado
favor: favorável, favorecer, favorecimento, desfavorável, ?favorito
favorito: favoritismo, favoritar
faxina: faxineiro, faxineira, faxinar
fazenda: fazendeiro, fazendinha
fazer: feito, fazedor, afazeres, feitura, desfazer, desfeito, desfeita, refazer
fé: ?fiel
febre: febril, antifebril
fechar: fechadura, fecho, fechamento, ?desfecho
fecho: ?desfecho
fecundo: fecundar, fecundação, fecundidade
feder: fedor, fedorento, fedido, fétido
federação: federal, federalismo, federalista, federativo, confederação
feijão: feijoada, feijoeiro, feijãozinho, feijoal
feio: feioso, feiura, enfear
feira: feirante, feirão
feitiço: feiticeiro, feiticeira, feitiçaria, enfeitiçar
feliz: felicidade, felizardo, felicitar, infeliz, infelicidade
fêmea: feminino, feminilidade, feminismo, feminista, feminicídio, afeminado
fêmur: femoral
fenda: fender
fênix: fénix
fenômeno: fenomenal, fenomenologia
fera: feroz, ferocidade
férias: feriado, feriadão
ferir: ferida, ferimento, ferido
fermento: fermentar, fermentação
ferramenta: ferramenteiro, ferramentaria
ferrão: ferroada, ferroar
ferro: ferreiro, ferragem, ferradura, ferrar, férreo, ferroso, ferrovia, ferroviário, ferrugem, ferrinho, ?ferramenta, ?ferrolho, ?ferrão
ferrugem: enferrujar, enferrujado, ferruginoso
fértil: fertilidade, fertilizar, fertilização, fertilizante, infértil, infertilidade
ferver: fervura, fervente, fervilhar, fervedor, ?fervor
fervor: fervoroso
festa: festejar, festejo, festeiro, festança, festival, festivo, festividade, festim
fetiche: fetichista
feto: fetal
feudo: feudal, feudalismo
fezes: fecal, ?defecar
fiança: fiador, afiançar, ?fiado
fiável: fiabilidade
fibra: fibroso, fibrose, microfibra
fibrilação: desfibrilador
ficar: ficante
ficção: ficcional, fictício
ficha: fichário, ficheiro, fichar, fichamento
fiel: fidelidade, fidelizar, infiel, infidelidade
figo: figueira, figueiral
figura: figurinha, figurar, figuração, figurativo, desfigurar, ?figurante, ?figurino
figurino: figurinista
fila: fileira, enfileirar
filantropia: filantrópico, filantropo
filho: filhote, filhinho, filharada, filiação, filial, filhão, filhotinho, ?afilhado
filiar: filiação, afiliar, afiliação, filial
Filipinas: filipino
filme: filmar, filmagem, filmadora, filmografia
filosofia: filósofo, filosófico, filosofar, filosofal
filtro: filtrar, filtragem, filtração, ?infiltrar
fim: final, finalista, finalizar, finalização, findar, findo, finito, infinito, semifinal, infinidade, infindável, ?finalidade, ?enfim, ?afinal
finanças: financeiro, financiar, financiamento, financiador
fingir: fingimento, fingido
Finlândia: finlandês
fino: finura, fineza, afinar, ?refinar
finta: fintar
fio: fiação, fiapo, fiar, desfiar, fiandeira, ?filamento, ?enfiar
firma: firmar
firme: firmeza, firmar, ?firma
fiscal: fiscalizar, fiscalização, fisco, fiscalizador
física: físico, astrofísica, astrofísico, ?fisiculturismo
fisiculturismo: fisiculturista
fisiologia: fisiológico
fisioterapia: fisioterapeuta
fita: fitilho
fivela: afivelar
fixo: fixar, fixação, fixador, afixar
flagrar: flagra, flagrante
flama: flamejante, flâmula, inflamável
Flamengo: flamenguista
flanela: flanelinha
flauta: flautista, flautim
flecha: flechada, flechar, flecheiro
flerte: flertar
flexão: flexionar, flexível, flexibilidade, flexibilizar, flexibilização, inflexível, flex
fliperama: fliper
floco: flocos, floquinho, flocado, flocão
flor: floral, florir, florido, floração, florada, florescer, florescente, florescimento, floricultura, florista, floreira, florear, ?flora, ?aflorar
Florença: florentino
floresta: florestal, reflorestar, reflorestamento, desflorestação, florestamento
fluir: fluido, fluidez, fluente, fluência, ?fluxo
fluorescente: fluorescência
flutuar: flutuação, flutuante, flutuador
fluxo: fluxograma, refluxo
fobia: fóbico, ?claustrofobia, ?aracnofobia, ?homofobia, ?xenofobia
focinho: focinheira
foco: focar, focal, focalizar, enfoque, enfocar, desfocar
foder: foda
fofo: fofura, fofão, fofinho, afofar
fofoca: fofocar, fofoqueiro
fogo: fogão, fogueira, fogareiro, fogaréu, fogoso, afogueado, ?foguete
foguete: foguetório, fogueteiro, foguetão
foice: foiçada
folclore: folclórico, folclorista
folga: folgar, folgado, folguista
folha: folhagem, folhear, folheto, folhetim, folhado, folheado, folhinha, desfolhar, foliar, folhoso
folia: folião
fome: faminto, esfomeado, fominha
fomento: fomentar
fone: ?telefone, ?microfone
fonoaudiologia: fonoaudiólogo, fono
fonte: fontanário
fora: ?afora, ?forasteiro
forca: enforcar, enforcamento
força: forte, forçar, forçudo, fortalecer, fortalecimento, fortificar, fortificação, fortificante, fortão, reforçar, reforço, esforço, esforçar, ?fortaleza
forja: forjar, forjador
forma: formato, formatar, formatação, formar, deformar, deformação, deformidade, disforme, forminha, desenformar, ?transformar, ?reformar
formal: formalidade, formalismo, formalizar, formalização, informal, informalidade
formar: formação, formador, formatura, formando
formiga: formigueiro, formigar, formigamento, formicida, formiguinha, formigão
formol: formaldeído
formoso: formosura
fórmula: formular, formulação, reformular, reformulação, ?formulário
fornecer: fornecedor, fornecimento
forno: fornalha, fornada, forneiro
forro: forrar, forração
forró: forrozeiro
forte: fortaleza, fortalecer, fortificação, fortim
fortuna: afortunado, infortúnio
fórum: foro, forense
fósforo: fosforescente, fosfato
fossa: ?fosso
fóssil: fossilizar
foto: fotografia, fotógrafo, fotografar, fotográfico, fotogênico, fotojornalismo, fotojornalista, fotocópia, fotinho
fração: fracionar, fracionário
fracasso: fracassar
fraco: fraqueza, fraquejar, fracote, enfraquecer, enfraquecimento
frade: frei, ?freira
frágil: fragilidade, fragilizar
fragmento: fragmentar, fragmentação
fragrância: fragrante
fralda: fraldário, ?fraldinha
framboesa: framboeseira
França: francês, francesinha, francófono, francofonia, afrancesado, ?franco
Francisco: franciscano, Chico, Chiquinho, Chiquinha
franco: franqueza
frango: frangote, frangueiro, franguinho, frangueira
franquia: franquear, franqueado
frase: frasal, fraseado
fraterno: fraternal, fraternidade, confraternizar, confraternização
fratura: fraturar
fraude: fraudar, fraudulento, fraudador
freelancer: freelance, freela, frila
freezer: frízer
freguês: freguesia
freio: frear, freada, frenagem, desenfreado
frenesi: frenético
frente: frontal, fronte, defronte, defrontar, enfrentar, enfrentamento, ?frentista, ?fronteira
frequente: frequência, frequentar, frequentador
fresco: frescor, frescura, refrescar, refresco, refrescante
frete: fretar, fretamento
fricção: friccionar
frigir: frigideira
frigorífico: frigobar
frio: friagem, frieza, friorento, esfriar, resfriar, resfriado, ?calafrio, ?frieira, ?frigorífico
friso: frisar
fritar: frito, fritura, fritadeira, fritada, fritas, ?frigideira
fronteira: fronteiriço, ?fronte
frouxo: afrouxar, frouxidão
frustrar: frustração, frustrante
fruta: fruto, fruteira, fruteiro, frutaria, frutífero, fruticultura, frutose, frutado, frutificar, hortifrúti, frutinha, frutuoso
fuga: fugir, fugitivo, fujão, foragido, afugentar, ?refúgio, ?fugaz
fulminar: fulminante
fumaça: fumaceira, fumacê, esfumaçar, enfumaçado
fumo: fumar, fumante, fumaça, fumódromo, fumegar, fumador, fumeiro, ?defumar
função: funcional, funcionalidade, funcionar, funcionamento, disfunção, disfuncional, ?funcionário
funcionário: funcionalismo
fundamento: fundamental, fundamentar, fundamentação, fundamentalismo, fundamentalista
fundar: fundação, fundador, cofundador
fundir: fundição, fusão, ?fusível
fundo: fundão, fundura, afundar, afundamento, ?profundo
funeral: fúnebre, funerário, funerária
fungo: fungicida, fúngico, antifúngico
funil: afunilar, ?funileiro
funileiro: funilaria
funk: funkeiro
fúria: furioso, enfurecer, enfurecido, ?furor
furo: furar, furadeira, furador, furado, furação, perfurar
furto: furtar, ?furtivo
futebol: futebolista, futebolístico, futsal, futevôlei
fútil: futilidade
futuro: futurista, futurismo
fuzil: fuzilar, fuzilamento, fuzileiro

# Words with no relative, whatever they look like
faculdade
fada
faisão
falafel
fardo
fase
fauna
fava
favo
fax
feixe
felino
feltro
feno
ferrenho
fevereiro
fiambre
fígado
filé
firmamento
flamenco
flamingo
flúor
foca
fole
fôlego
fondue
formão
formidável
foz
fragata
franja
fraque
frasco
frevo
fricassê
fronha
frota
fubá
fuinha
funcho
furacão
furão
furgão
fusca
fuso
