format: 1
# Word families whose root starts with I.

[families]
iate: iatismo, iatista
Ibéria: ibérico, ibero
iceberg: icebergue
ícone: icônico, iconografia
idade: idoso, maioridade, menoridade
ideal: idealismo, idealista, idealização, idealizador, idealizar
ideia: ideário, ?ideal, ?idealizar, ?ideologia
identidade: identificar, identificação, identificador, identificável, ?idêntico
ideologia: ideológico, ideólogo
idioma: idiomático
idiota: idiotice, idiotia
ídolo: idolatria, idolatrar, idólatra
Iêmen: iemenita
ignorar: ignorância, ignorante
igreja: igrejeiro, igrejinha
igual: desigual, desigualdade, igualar, igualdade, igualitário, inigualável
ilha: ilhota, ilhéu, ilhar, ilhado, ?insular
iluminar: iluminação, iluminador, iluminismo, iluminista, luminoso, luminária, luminosidade
ilusão: desiludir, desilusão, iludir, ilusionismo, ilusionista, ilusório
ilustrar: ilustração, ilustrador, ilustrativo
ilustre: ilustríssimo
ímã: imantar, imã, íman
imagem: ?imaginar, ?imaginação
imaginar: imaginação, imaginário, imaginativo, imaginável, inimaginável
imbecil: imbecilidade
imediato: imediatismo, imediatista, ?imediação
imenso: imensidão, imensidade
imergir: imersão, imerso, imersivo
iminente: iminência
imitar: imitação, imitador, inimitável
imóvel: imobiliário, imobiliária, imobilizar, imobilização, imobilidade
impacto: impactante, impactar
impedir: impedimento, impeditivo, desimpedir
império: imperador, imperatriz, imperial, imperialismo, imperialista, imperar, ?imperativo, ?imperioso
ímpeto: impetuoso, impetuosidade
implante: implantar, implantação
implementar: implementação, implemento
implicar: implicação, implicância, implicante
implodir: implosão
imponente: imponência
impor: imposição, impositivo, ?imposto
importante: importância, importar
importar: importação, importador, importado
impostor: impostura
imprensa: ?imprimir, ?impresso
impressão: impressionar, impressionante, impressionável, impressionismo, impressionista
imprimir: impressão, impresso, impressora, impressor, reimpressão, reimprimir
improviso: improvisar, improvisação
impugnar: impugnação
impulso: impulsão, impulsionar, impulsionador, impulsivo, impulsividade
imundo: imundície, imundice
imune: autoimune, imunidade, imunitário, imunização, imunizar, imunizante, imunodeficiência, imunologia, imunológico, imunologista
inadimplente: inadimplência
inalar: inalação, inalador
inaugurar: inauguração, inaugural, reinauguração, reinaugurar
inca: incaico
incêndio: incendiar, incendiário
incenso: incensar, incensário
incentivo: incentivar, incentivador
incesto: incestuoso
inchar: inchaço, inchação, desinchar
incidente: incidental
incidir: incidência, reincidir, reincidência, reincidente, ?incidente
incinerar: incineração, incinerador
incisão: ?incisivo
incitar: incitação
inclinar: inclinação, inclinado
incluir: inclusão, incluso, inclusivo, inclusive
incômodo: incomodar, ?cômodo
incorporar: incorporação, incorporadora
incremento: incrementar
incubar: incubação, incubadora
incumbir: incumbência
indagar: indagação
indenizar: indenização, indemnização, indenizatório
Índia: indiano, ?índico
indicar: indicação, indicador, indicativo, contraindicação
índice: indexar, indexação
indiciar: indiciamento
indício: ?indiciar
indigente: indigência
indignar: indignação
índio: indígena, indigenista, ?indiano
indivíduo: individual, individualidade, individualismo, individualista, individualizar
indolente: indolência
Indonésia: indonésio
indulgente: indulgência
indústria: industrial, industrialização, industrializar, industriário, agroindústria
induzir: indução, indutor, indutivo
inércia: inerte
infame: infâmia
infância: infantil, infantilidade, infantilizar, infantário, infanticídio, infantojuvenil, ?infante
infarto: infartar, enfarte, enfartar
infecção: desinfecção, desinfetar, desinfetante, infeção, infeccioso, infectar, infectologista
inferior: inferioridade, inferiorizar
inferir: inferência
inferno: infernal, infernizar
infestar: infestação
infiltrar: infiltração
inflação: inflacionário, inflacionar, hiperinflação
inflamar: inflamação, inflamatório, inflamável, anti-inflamatório, desinflamar
inflar: inflável, desinflar
influência: influenciar, influenciador, influente, influir, influencer
informar: desinformação, informação, informacional, informador, informante, informativo, informe, ?informática
informática: informático, informatizar, informatização
infração: infrator, infringir
infusão: infusor, infundir
ingênuo: ingenuidade
ingerir: ingestão
Inglaterra: inglês
ingresso: ingressar
inibir: inibição, inibidor, desinibido
início: iniciar, iniciação, inicial, inicializar, inicialização, iniciante, iniciativa, reiniciar, reinício, reinicialização
inimigo: inimizade, arqui-inimigo
injeção: injetar, injetor, injetável
injúria: injuriar, injurioso
inocente: inocência, inocentar
inocular: inoculação
inovar: inovação, inovador
inox: inoxidável
inquérito: inquirir
inquilino: inquilinato
inquisição: inquisidor
inscrever: inscrição, inscrito
inseminar: inseminação
inserir: inserção, reinserção
inseto: inseticida, insetívoro, insecto
insinuar: insinuação, insinuante
insistir: insistência, insistente
inspeção: inspecionar, inspetor, inspetoria, inspector
inspirar: inspiração, inspirador
instalar: desinstalar, instalação, instalador, reinstalar
instante: instantâneo
instaurar: instauração
instigar: instigante
instinto: instintivo
instituir: instituição, instituto, institucional, institucionalizar, institucionalização
instruir: instrução, instrutor, instrutivo
instrumento: instrumental, instrumentação, instrumentista, instrumentador, instrumentalização
insulto: insultar, insultuoso
insurgir: insurgente, insurgência, insurreição
integrar: desintegrar, desintegração, integração, integrante, reintegrar, reintegração, ?integral
íntegro: íntegra, integridade, integral
inteiro: inteirar, inteiriço
intelecto: intelectual, intelectualidade
inteligente: inteligência, ?inteligível
intenção: intencionado, intencional, intencionalidade
intendente: intendência, superintendente, superintendência
intenso: intensidade, intensificar, intensificação, intensivo
interagir: interação, interativo, interatividade
intercâmbio: intercambista
interceder: intercessão, intercessor
interceptar: interceptação, intercepção
interditar: interdição, interdito
interesse: desinteresse, desinteressante, interessar, interessante, interesseiro
interferir: interferência
interfone: interfonar
interior: interiorano, interiorização, ?interno
intermédio: intermediar, intermediário, intermediação
internet: internauta
interno: internar, internação, internamento, internato
intérprete: interpretar, interpretação, interpretativo
interrogar: interrogação, interrogador, interrogatório, interrogativo
interromper: interrupção, interruptor, ininterrupto
intervir: intervenção, interveniente, interventor
intestino: intestinal
intimar: intimação
intimidar: intimidação, intimidador
íntimo: intimidade, intimista
intriga: intrigar, intrigante
introduzir: introdução, introdutório
intrometer: intromissão
intruso: intrusão
intuição: intuir, intuitivo
inundar: inundação
invadir: invasão, invasivo, invasor
inveja: invejar, invejável, invejoso
inventar: invenção, invento, inventor, inventivo, inventividade, reinventar, reinvenção
inventário: inventariar
inverno: invernal, invernada, invernar, ?hibernar
inverter: inversão, inverso, inversor
investigar: investigação, investigador, investigativo
investir: desinvestimento, investidor, investimento, ?investida
invocar: invocação
iodo: iodado
ioga: iogue
iogurte: iogurteira, iogurteria
íon: iônico, ionizar, ionização
ira: irado, irar, irascível
Irã: iraniano
Iraque: iraquiano
íris: arco-íris, iridologia
Irlanda: irlandês
irmão: irmã, irmandade, irmanar, meio-irmão, irmãozinho
ironia: irônico, ironizar, irónico
irrigar: irrigação, irrigador
irritar: irritação, irritante, irritável, irritabilidade, irritadiço
isca: iscar, isco
isento: isenção, isentar
islã: islão, islâmico, islamismo, islamita
Islândia: islandês
isolar: isolamento, isolante, isolador
Israel: israelense, israelita
Itália: italiano, ítalo, ?itálico
itinerário: ?itinerante

# Words with no relative, whatever they look like
Ibiza
Ícaro
Iguaçu
iguana
iguaria
impala
implorar
infantaria
influenza
ingrediente
inhame
insígnia
instância
insulina
ipê
isopor
isqueiro
item
