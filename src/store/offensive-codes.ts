// A code has no vowels and no L, but 3 reads as E, 4 as A and V as U. Words are spelled here as they would be read,
// with the letters that a code cannot hold left out.
const WORDS = {
  hate: "KKK NAZ NZS NSDAP NSDP WPWW HTR SWAST KKE JEW CHNK SPC WTBK PAK JAP TRNN DKE RTRD TARD SPAZ",
  english: `FCK FUC FUK FKN FKU FKD FKR FGT FAG NGR NGG NGA NEGR CNT CUNT KUNT KNT SHT ASS ARSE AZZ SEX SXX XXX CUM
    DCK CCK KCK PSS PUSS BTCH BCH TWT TWAT WNK WANK WHR RAPE ANUS PNS VAG TTS JZZ JZM FAP SUCK SUX SUK CRAP DAMN
    BUTT PRN PED BDSM WTF STFU GTF KMS FFS MFK`,
  spanish: "PUT PTA PTM HDP CTM PNDJ PENE VERG VRG MRD MRCN CBRN CHNG CACA CAGA TETA JDR SUDAC",
  german: "FTZ HURE ARSC RSCH SCHS WCHS WXR KACK NUTT NEGE KANAK JUDE SPAST SCHWU",
  french: "PTN FDP NTM NQE MERD ENCU CNRD CNNE TEUB PEDE",
  portuguese: "PQP VSF TNC KRH CRH BCT BUCET PRRA XTA VAD",
  japanese: "BAKA KUS MNK CHNP UNK KUZU SHNE HENT KCHG BUSU",
};

/** These offend only as they are written. */
const EXACT = ["88", "69", "666", "SS", "HH", "KZ"];

const LOOK_ALIKES: Record<string, string> = { A: "4", B: "8", E: "3", G: "69", S: "5", T: "7", U: "V", Z: "2" };

const patterns = Object.values(WORDS)
  .flatMap((words) => words.split(/\s+/))
  .map((word) => word.replace(/./g, (letter) => `[${letter}${LOOK_ALIKES[letter] ?? ""}]`));
const OFFENSIVE = new RegExp([...EXACT, ...patterns].join("|"));

export function isOffensive(code: string): boolean {
  return OFFENSIVE.test(code);
}
