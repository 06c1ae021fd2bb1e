import { t } from "../lib/settings.js";
import { toast } from "./notices.js";

/** Over plain HTTP, as on a home network, a browser has neither a share sheet nor a clipboard. */
export async function share(url) {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(url);
    toast(t("Link copiado.", "Link copied."));
  } catch {
    prompt(t("Copie o link:", "Copy the link:"), url);
  }
}
