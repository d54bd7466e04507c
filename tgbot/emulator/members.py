"""A member's standing in a chat, as the Bot API describes it."""

from .errors import Json
from .model import Account, Chat

RIGHTS = ("text", "photo", "document", "pin", "write")

_ADMIN_HAS = ("manage_chat", "delete_messages", "restrict_members", "change_info", "invite_users")
_ADMIN_LACKS = (
    "be_edited",
    "manage_video_chats",
    "promote_members",
    "post_stories",
    "edit_stories",
    "delete_stories",
    "send_welcome_messages",
)
_RESTRICTED_LACKS = (
    "send_audios",
    "send_videos",
    "send_video_notes",
    "send_voice_notes",
    "send_polls",
    "send_other_messages",
    "add_web_page_previews",
    "react_to_messages",
    "edit_tag",
    "change_info",
    "invite_users",
    "pin_messages",
    "manage_topics",
)
_SEND_RIGHTS = {"text": "can_send_messages", "photo": "can_send_photos", "document": "can_send_documents"}


def member_json(chat: Chat, account: Account) -> Json:
    status = chat.status(account)
    denied = chat.denied if account.is_bot else set()
    member: Json = {"status": status, "user": account.to_json()}
    if status == "creator":
        member["is_anonymous"] = False
    elif status == "administrator":
        member |= {f"can_{right}": right in _ADMIN_HAS for right in _ADMIN_HAS + _ADMIN_LACKS}
        member |= {"is_anonymous": False, "can_pin_messages": "pin" not in denied}
        if chat.forum:
            member["can_manage_topics"] = True
    elif status == "kicked":
        member["until_date"] = 0
    elif status == "member" and denied - {"pin"}:
        member |= {"status": "restricted", "is_member": True, "until_date": 0}
        member |= {f"can_{right}": False for right in _RESTRICTED_LACKS}
        member |= {name: not denied & {right, "write"} for right, name in _SEND_RIGHTS.items()}
    return member
