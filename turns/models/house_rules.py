from django.db import models

from arcadia.campaigns.models import Campaign


class Amendment(models.Model):
    """The house rules that a campaign will have from next month."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="amendment")
    house_rules = models.JSONField(default=dict)

    class Meta:
        verbose_name = verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return f"House rules of {self.campaign}"


class Pin(models.Model):
    """Old figures of one table that an upgrade kept as house rules. It goes once the GM has kept or dropped them."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pins")
    topic = models.SlugField(db_index=False)
    #: The one whose figures they are.
    release = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "topic"], name="one_pin_a_table")]

    def __str__(self) -> str:
        return f"{self.topic}, as in {self.release}"
