format: 1
# Further acronyms and initialisms of every field.
[slang]
# Government and justice
ANP, ANS, ANTT, Antaq, Ancine, ANPD, Carf, Coaf, CVM, CMN
Copom, Bacen, Susep, PGR, PGFN, PGE, DPU, DPE, MPT, MPSP, MPRJ
MPU, CNJ, CNMP, STM, TRF, TRT, TCE, TCM, TJSP, TJRJ, TJMG, TJRS
TJDFT, STJD, JEC, GSI, Secom, MRE, MinC, MCTI, MME, MTE, Ipea, Inep
Inpi, Ibram, Funarte, Funasa, Finep, FNDE, Fundeb, Fundef, Conab, Conama, Conar
Contran, Senatran, Ciretran, Cetran, Jari, DNER, DNOCS, Sudene, Suframa, Codevasf, Embratur, Serpro
Dataprev, EBC, EPE, CCEE, CNEN, Cemaden, CPTEC, Cetesb, Ipem, Emater
Epagri, CDHU, BNH, Sunab, Inamps, INPS, Funabem, Degase, Depen, Sefaz, Seduc, SSP
Semob, SPTrans, EMTU, CBTU, RFFSA, BHTrans, Artesp, Alesp, Alerj, CLDF
GDF, CCJ, CPMI, PLP, LDO, LRF, LDB, CPC, CPP, CDC
CTB, CTN, Adin, ADPF, HC, GLO, PAC, PPP, PPI, MCMV, CadÚnico
Pronaf, Pronatec, Pronampe, Pnad, FPE, SNI, Dasp, DOI-Codi, Oban, CNV, Cenipa
Decea, Cindacta, Sivam, EsPCEx, Epcar, Efomm, ESG, FEB, PMERJ, PMESP
PMMG, PMDF, CBMERJ, Gaeco, Deic, DHPP, Denarc, Deam, DDM, CDP, RDD, Proerd
Conseg, TJBA, TJPR, TJSC, TJPE, TJCE, TJGO, MPMG, MPDFT, MPE, TRF4, CJF
Enap, Esaf, RFB, STN, SPU, Siafi, Sisbajud, Bacenjud, PJe, CPRM, DNPM, IBDF
IBC, Sudepe, Sucam, LBA, Sphan, Embrapii, ABDI, Nuclep, INB, Hemobrás
Conitec, Conass, Consea, Conaq, CNE, CNS, CTNBio, Sisnama, SNUC, Prodes, Sisvan
Datasus, Cnes, Senasp, Senacon, Susp, DPF, DPRF, BPChoque, Baep, Getam
CGE, DAEE, CMTC, EPTC, Urbs, Transalvador, Riotur, SPTuris, Belotur, Prodesp
Prodam, Procergs, Celepar, Iamspe, Ipsemg, SPPrev, RGPS, RPPS, REsp, ADC
RPV
# Documents, taxes and business
Renavam, RNE, CND, Cipa, Sipat, Sesmt, PCMSO, PPRA, NR
EPC, PDV, Danfe, NF, NF-e, CNAE, CFOP, NCM, Dirf, IRPJ
IRRF, CSLL, ITBI, ITCMD, ITR, ISSQN, IBS, CBS, Cadin, Eireli, EPP, PME
Oscip, SAF, INPC, IGP, IPC, TR, TJLP, URV, ORTN, LCA
RDB, FII, FIDC, ETF, FGC, PGBL, VGBL, LTN, NTN, LFT
SFH, IBAN, BM&F, NYSE, BCE, BTC, Drex, PNB, DRE, Ebitda, KPI
OKR, ERP, NPS, B2B, B2C, SEO, CTA, MVP, SWOT, PDCA
CTO, VP, P&D, SKU, FOB, ISO, NBR, CSN, CPFL, CCR
OAS, UTC, MRV, GPA, BTG, BMG, BNB, XP, BV, EMS, GVT
CTBC, CEEE, EDP, CBMM, OGX, EBX, J&F, KPMG, PwC, BBVA
AIG, P&G, GSK, MSD, LVMH, YSL, DKNY, CK, GMC, KTM
MWM, JCB, NGK, SKF, CCE, JVC, HTC, ZTE, MSI
DJI, AKG, TSMC, AWS, SNK, YPF, PDVSA, CNA, CCAA, CNDT
DIRPF, DCTF, ECD, EFD, GFIP, GNRE, NFS-e, NFC-e, CT-e, Difal, LTCAT
DDS, AVCB, RRT, TRCT, CCT, PCS, T&D, CCB, CDS
M&A, Capex, Opex, CAC, LTV, CMV, VPL, WACC, IFRS
WMS, TMS, 5S, BSC, PMBOK, Cobit, BPO
# Associations and international bodies
CNI, CNC, CNT, Firjan, Fiemg, Fiergs, Ciesp, Fecomércio, Febraban, Anfavea
Fenabrave, Abrasel, Abrinq, ANJ, Fenaj, Abraji, AMB, CFM, CFP, CRP, CRO
CRF, CRC, CRMV, Confea, Coren, Cofen, Crefito, Cremesp, CDL, Dieese
Diap, Idec, Ecad, UBC, SBPC, IHGB, UGT, CGT, Apeoesp, UJS
DCE, MTST, MBL, UDR, TFP, Apib, Cimi, CPT, CVV
Graacc, CIEE, Aiesec, CTG, MTG, Iurd, RCC, JMJ, Jocum, Liesa, AABB
ACNUR, Pnud, Pnuma, Unaids, Unctad, Cepal, OCDE, AIEA, OMM, OMPI, IPCC, COP30
ODS, G7, G8, G20, Aladi, Unasul, Asean, Apec, CPLP, Palop
CEI, OLP, ELN, EZLN, NSA, DEA, FDA, NYPD, MI5, MI6
Usaid, Minustah, Abramge, Abimaq, Abinee, Abiec, ABPA
Abrafarma, Abecs, Anbima, Fenaban, Fenacon, Fenapef, CNTE, Fasubra, Andifes, Undime, Conasems, Anpuh
Anpocs, Abrasco, SBC, SBD, Febrasgo, ABCZ, OCB, Faesp, Farsul, Fiesc
Fiepe, CBIC, CNDL, ACSP, ABF, ABRH, Abav, Abear, IAB, IBCCrim, Ibdfam, ANPR
Conamp, Ibase, Inesc, ABGLT, Abong, Coiab, FNP, FUP, Sbat, Abramus, ABPI
UNODC, UNRWA, Unfpa, OACI, USMCA, Efta, Cedeao, SADC
Parlasul, IUCN, IEEE, Icann, W3C, ANSI, ASTM, WBC, WBA, IBJJF, ADCC, IAAF
IFAB, CBFS, CBTM, CBHb, CBG, CBX, LNF, FMF, FGF, CBDU
JUBs, JEBs
# Sport and media
CBV, CBB, CBDA, CBAt, CBJ, CBT, CBD, CPB, FPF, Fiba, FIVB
ATP, WTA, ITF, WSL, Concacaf, MLS, MLB, NHL, WNBA, NCAA, WRC
GP, KO, WO, G4, Z4, CBLOL, MMORPG, MMO, Moba, PvP, DLC
PSN, N64, TLC, AXN, FX, A&E, VH1, NBC, PBS, NHK, RTP
TVI, TVE, RBS, RPC, NSC, DAZN, TMZ, AFP, DW, WSJ
R7, AOL, VMA, VMB, SXSW, E3, TEDx, CCBB, IMS, Osesp
OSB, TBC, MCU, HQs, EP, EDM, BPM, ASMR, ISBN, ISSN, FTD
JBC, GQ
# Universities and examinations
UFRRJ, Unirio, UENF, UFES, UFJF, UFV, UFOP, UFU, UFLA, UFSJ, UFTM, UFVJM
Unifei, Unifal, UEMG, Unimontes, UFSCar, Unifesp, UFABC, Univesp, Famerp, UTFPR, UEL, UEM
UEPG, Unioeste, Unicentro, Unila, Udesc, UFFS, UFSM, UFPel, Furg, Unipampa, UFCSPA
PUCRS, PUCPR, UCS, UPF, UFG, UEG, UFMT, UFMS, UFGD, Unemat, UFT, UFPA
Uepa, Ufopa, Ufam, Ufac, UFRR, Unifap, UFMA, UFPI, Uespi, Uece
UFCA, Unilab, UFRN, Uern, Ufersa, UFPB, UFCG, UEPB, UFRPE, Unicap, Univasf, Ufal
UFS, Uneb, Uefs, Uesc, Uesb, UFRB, Cefet, IFSP, IFRJ, IFMG, IFBA
IFRN, IFPE, IFSC, Faetec, Faap, ESPM, FMU, Fiap, Esalq, FFLCH, FMUSP, Coppe
IPT, CBPF, Fapesp, Faperj, Fapemig, Fipe, Vunesp, Cespe, Cebraspe, FCC, Encceja, Saeb
Saresp, Ideb, BNCC, PNE, PNLD, PNAE, Pibic, Pibid, Obmep, CNU, Ciep
Emei, Emef, Cmei, UCLA, LSE, Toefl, Ielts, Toeic, GMAT, MSc, PPT
# Health and science
Incor, HCor, Icesp, Imip, Ebserh, PSF, ESF, Nasf, EEG, EMG
RX, USG, PSA, TSH, T3, T4, FSH, LH, GH, HCG
PCR, VDRL, RCP, DPOC, Sars, H5N1, H3N2, HTLV, TEPT, FIV
DORT, MDMA, DMT, GHB, HIIT, mRNA, OGM, DDT, BPA
UHT, UVB, NaCl, HCl, CNTP, MRUV, DDP, LHC, GMT, RPPN, PCH
UHE, kW, kWh, MW, GW, kHz, MHz, GHz, dB, mAh, BTU, SpO2
TFG, HbA1c, VLDL, CPK, LDH, INR, PET-CT, CPAP, BiPAP
SNG, DRGE, HBV, HCV, EBV, HSV
KPC, SNC, ISRS, AZT, TARV, EMDR, QE, DHEA, DHT
ADH, ACTH, CRISPR, B12, CH4, NH3, H2SO4, O3, N2, PEAD
PTFE, EPS, MDP, HPLC, RMN, ZCIT, ZCAS
# Technology and transport
API, SDK, SQL, PHP, CSS, XML, JSON, CSV, SSH, TCP, DNS
DHCP, SMTP, IMAP, WLAN, ADSL, VoIP, GSM, 2G, eSIM, IMEI
IRC, BBS, RSS, GPU, HDD, SD, microSD
USB-C, DVI, P2, P2P, RJ45, RGB, CMYK, HDR, UHD, 8K, QLED, Amoled
IPTV, HDTV, NTSC, PAL-M, VHF, UHF, CFTV, PABX, RFID, QR
CLP, UX, QA, IoT, SaaS, LLM, GPT, DDoS, 2FA, APK, TXT
DOCX, XLS, JPEG, SVG, BMP, TIFF, MPEG, MKV, WAV, FLAC
ASCII, QWERTY, Mbps, CD-R, CD-RW, DVD-R, DSLR, Arpanet, VLC, A3
A4, A5, AAA, CVT, GTI, TSI, VUC, UTV, MTB, VTOL, CGH
SDU, CWB, RMSP, LGBTQ, LGBTI, LGBTQIAPN+, BDSM
